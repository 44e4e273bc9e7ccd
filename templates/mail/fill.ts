import { Marked } from 'marked';
import { oneLine, printable } from '../../src/domain/plain-text.ts';

export interface Wording {
  readonly subject: string;
  /** Markdown. */
  readonly content: string;
}

export interface FilledMail {
  readonly subject: string;
  readonly text: string;
  readonly html: string;
}

type Values = Readonly<Record<string, string>>;

const TOKEN = /\{([^{}\n]*)\}/g;
/** The one value that keeps its lines. */
const LIST_TOKEN = 'invoices';
const TAG_OR_TOKEN = /<[^>]*>|\{(\w+)\}/g;

/** It reads no HTML: what looks like a tag is text. */
const markdown = new Marked({ breaks: true, tokenizer: { html: () => undefined, tag: () => undefined } });

const entities: Values = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

function escapeHtml(words: string): string {
  return words.replace(/[&<>"']/g, (character) => entities[character] ?? character);
}

function asHtml(content: string): string {
  try {
    return markdown.parse(content) as string;
  } catch {
    // Quotes or lists nested thousands deep exhaust the stack. The mail must still leave.
    return `<p>${escapeHtml(content).replaceAll('\n', '<br>')}</p>`;
  }
}

export function tokensIn(words: string): string[] {
  return [...new Set([...words.matchAll(TOKEN)].map(([, name = '']) => name))];
}

/** Leaves out a line such as `IBAN: {iban}` when there is nothing to put in it. */
function withoutEmptyLines(content: string, values: Values): string {
  const isEmpty = (tokens: readonly string[]): boolean =>
    tokens.length > 0 && tokens.every((name) => values[name] === '');
  const kept = content.split('\n').filter((line) => !isEmpty(tokensIn(line)));
  return kept.join('\n').replace(/\n{3,}/g, '\n\n');
}

/**
 * Values go in after the Markdown has been read, so none of them is ever markup. None goes inside a tag either, where
 * the address of a link or of an image would carry it to someone else.
 */
export function fillTemplate(wording: Wording, values: Values): FilledMail {
  const shown = (name: string): string => (Object.hasOwn(values, name) ? oneLine(values[name] ?? '') : `{${name}}`);
  const linesOf = (name: string): string[] =>
    name === LIST_TOKEN && Object.hasOwn(values, name) ? (values[name] ?? '').split('\n').map(oneLine) : [shown(name)];
  const fill = (words: string, between: string): string =>
    words.replace(TOKEN, (_, name: string) => linesOf(name).join(between));
  const content = withoutEmptyLines(printable(wording.content), values);
  const html = asHtml(content);
  return {
    subject: fill(oneLine(wording.subject), ' '),
    text: `${fill(content, '\n')}\n`,
    html: html.replace(TAG_OR_TOKEN, (tag, name?: string) =>
      name === undefined ? tag : linesOf(name).map(escapeHtml).join('<br>'),
    ),
  };
}
