import { fold } from '../plain-text.ts';

export const ruleLimits = { shortest: 3, most: 500 } as const;

export interface Rule {
  readonly words: string;
  readonly account_id: number | null;
}

/** What a rule and a label are compared on. */
export function ruleWords(written: string): string {
  return fold(written)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** With a space around each word, so that `FREE` is in `FREE0612` and not in `FREEDOM`. */
function spaced(written: string): string {
  return ` ${
    ruleWords(written)
      .match(/\p{L}+|\p{N}+/gu)
      ?.join(' ') ?? ''
  } `;
}

/**
 * Answers the rules that fit a line, the most precise alone: one of its account before one of all, and `AMAZON WEB`
 * before `AMAZON`. Several are left only when none holds the words of the others.
 */
export function ruleFinder<R extends Rule>(rules: readonly R[]): (accountId: number, wording: string) => R[] {
  const plain = rules.map((rule) => ({ rule, words: spaced(rule.words) }));
  return (accountId, wording) => {
    const said = spaced(wording);
    const fitting = plain.filter(
      ({ rule, words }) => (rule.account_id ?? accountId) === accountId && said.includes(words),
    );
    const isOutdone = (one: (typeof plain)[number]): boolean =>
      fitting.some(({ rule, words }) =>
        words === one.words ? rule.account_id !== null && one.rule.account_id === null : words.includes(one.words),
      );
    return fitting.filter((one) => !isOutdone(one)).map(({ rule }) => rule);
  };
}
