import { fold } from './plain-text.ts';

export type ContactKind = 'customer' | 'supplier' | 'vendor';

const ofAll = ['username', 'firstname', 'lastname', 'email', 'address', 'registration'] as const;
const ofProviders = [...ofAll, 'phone', 'website'] as const;

export type StrictField = (typeof ofProviders)[number];

/** What a contact needs besides its name, while the company's `strict-contacts` setting is on. */
export function strictFieldsOf(kind: ContactKind): readonly StrictField[] {
  return kind === 'customer' ? ofAll : ofProviders;
}

const USERNAME_CHARACTERS = 40;

/** `Société Générale` is `societe-generale`, and then `societe-generale-2`. */
export function usernameMaker(taken: ReadonlySet<string>): (company: string) => string {
  const counts = new Map<string, number>();
  const made = new Set<string>();
  return (company) => {
    const words = (fold(company).match(/[\p{L}\p{N}]+/gu) ?? []).join('-');
    // Digits alone would be read as an id.
    const stem = [...(/\p{L}/u.test(words) ? words : `contact-${words}`)].slice(0, USERNAME_CHARACTERS).join('');
    for (let count = (counts.get(stem) ?? 0) + 1; ; count += 1) {
      const username = count === 1 ? stem : `${stem}-${count}`;
      if (taken.has(username) || made.has(username)) continue;
      counts.set(stem, count);
      made.add(username);
      return username;
    }
  };
}
