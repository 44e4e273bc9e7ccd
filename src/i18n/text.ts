export const languages = ['en', 'fr'] as const;
export type Language = (typeof languages)[number];

type Value = string | number | Text;

/** Words for a person, in every built-in language. Leaving a language out is a type error. */
export interface Text {
  readonly en: string;
  readonly fr: string;
  readonly values?: Readonly<Record<string, Value>>;
}

/** The labels of an added language, keyed by their English wording. */
export type Labels = Readonly<Record<string, string>>;

export type Translate = (text: Text) => string;

type Slot<S extends string> = S extends `${string}{${infer Name}}${infer Rest}` ? Name | Slot<Rest> : never;

export function text(en: string, fr: string): Text {
  return { en, fr };
}

/** A text with `{slots}`: calling it fills them. */
export function phrase<S extends string>(en: S, fr: string): (values: Record<Slot<S>, Value>) => Text {
  return (values) => ({ en, fr, values });
}

/** A phrase whose wording follows `{count}`. French keeps the singular below two. */
export function counted<S extends string>(
  en: readonly [one: string, other: S],
  fr: readonly [one: string, other: string],
): (values: Record<Slot<S>, Value> & { count: number }) => Text {
  return (values) => ({
    en: en[values.count === 1 ? 0 : 1],
    fr: fr[Math.abs(values.count) < 2 ? 0 : 1],
    values,
  });
}

/** Words that are already in the reader's language, or that have none. */
export function verbatim(words: string): Text {
  return { en: words, fr: words };
}

export function joined(parts: readonly Text[], separator = ', '): Text {
  const pattern = parts.map((_, index) => `{p${index}}`).join(separator);
  return { en: pattern, fr: pattern, values: Object.fromEntries(parts.map((part, index) => [`p${index}`, part])) };
}

export function isLanguage(code: string): code is Language {
  return (languages as readonly string[]).includes(code);
}

/** An added language reads from its `labels` and falls back to English. */
export function translator(code: string, labels: Labels = {}): Translate {
  const translate: Translate = ({ en, fr, values }) => {
    const pattern = code === 'fr' ? fr : ((Object.hasOwn(labels, en) ? labels[en] : undefined) ?? en);
    if (!values) return pattern;
    return pattern.replace(/\{(\w+)\}/g, (slot, name: string) => {
      const value = values[name];
      if (value === undefined) return slot;
      return typeof value === 'object' ? translate(value) : String(value);
    });
  };
  return translate;
}

export const english: Translate = translator('en');
