export const languages = ['en', 'fr'] as const;
export type Language = (typeof languages)[number];

type Value = string | number | Text;

/** Words for a person, in every built-in language. Leaving a language out is a type error. */
export interface Text {
  readonly en: string;
  readonly fr: string;
  /** Such as `invoice.amount`. The texts of a wording file have one: see `giveKeys`. */
  readonly key?: string | undefined;
  readonly values?: Readonly<Record<string, Value>>;
}

/** The labels of an added language, each under a text's key or under an English wording. The key wins. */
export type Labels = Readonly<Record<string, string>>;

export type Translate = (text: Text) => string;

type Slot<S extends string> = S extends `${string}{${infer Name}}${infer Rest}` ? Name | Slot<Rest> : never;

type Phrase<Values> = ((values: Values) => Text) & { key?: string };

export function text(en: string, fr: string): Text {
  return { en, fr };
}

/** A text with `{slots}`: calling it fills them. */
export function phrase<S extends string>(en: S, fr: string): (values: Record<Slot<S>, Value>) => Text {
  const fill: Phrase<Record<Slot<S>, Value>> = (values) => ({ en, fr, key: fill.key, values });
  return fill;
}

/** A phrase whose wording follows `{count}`. French keeps the singular below two. */
export function counted<S extends string>(
  en: readonly [one: string, other: S],
  fr: readonly [one: string, other: string],
): (values: Record<Slot<S>, Value> & { count: number }) => Text {
  const fill: Phrase<Record<Slot<S>, Value> & { count: number }> = (values) => ({
    en: en[values.count === 1 ? 0 : 1],
    fr: fr[Math.abs(values.count) < 2 ? 0 : 1],
    key: fill.key && `${fill.key}.${values.count === 1 ? 'one' : 'other'}`,
    values,
  });
  return fill;
}

/**
 * Keys each text by where it stands under `path`. The build calls it at the end of a wording file, for each table that
 * the file exports (scripts/text-keys.js). A text that stands in two places keeps the key of the first.
 */
export function giveKeys(path: string, table: object): void {
  const entries = table as Record<string, { en?: unknown; key?: unknown }>;
  for (const name in entries) {
    const entry = entries[name] ?? {};
    if (typeof entry === 'function' || typeof entry.en === 'string') entry.key ??= `${path}.${name}`;
    else if (typeof entry === 'object') giveKeys(`${path}.${name}`, entry);
  }
}

/** Words that are already in the reader's language, or that have none. */
export function verbatim(words: string): Text {
  return { en: words, fr: words };
}

export function joined(parts: readonly Text[], separator = ', '): Text {
  const pattern = parts.map((_, index) => `{p${index}}`).join(separator);
  return { en: pattern, fr: pattern, values: Object.fromEntries(parts.map((part, index) => [`p${index}`, part])) };
}

/** A text that was stored as JSON, so that it reads in each reader's language. */
export function textIn(stored: string | null): Text | undefined {
  return stored === null ? undefined : (JSON.parse(stored) as Text);
}

export function isLanguage(code: string): code is Language {
  return (languages as readonly string[]).includes(code);
}

export function labelUnder(labels: Labels, name: string | undefined): string | undefined {
  return name !== undefined && Object.hasOwn(labels, name) ? labels[name] : undefined;
}

/** French says « d’octobre ». */
const ELIDED_MONTH = /^(avril|août|octobre)( |$)/;

/** An added language reads from its `labels`, and falls back to English where one is missing or blank. */
export function translator(code: string, labels: Labels = {}): Translate {
  const translate: Translate = ({ en, fr, key, values }) => {
    const pattern = code === 'fr' ? fr : (labelUnder(labels, key) ?? labelUnder(labels, en)) || en;
    if (!values) return pattern;
    return pattern.replace(/(\b[Dd]e )?\{(\w+)\}/g, (slot, of: string | undefined, name: string) => {
      const value = values[name];
      if (value === undefined) return slot;
      const words = typeof value === 'object' ? translate(value) : String(value);
      if (of === undefined) return words;
      return code === 'fr' && ELIDED_MONTH.test(words) ? `${of[0]}’${words}` : of + words;
    });
  };
  return translate;
}

export const english: Translate = translator('en');
