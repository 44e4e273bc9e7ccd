import { create } from 'xmlbuilder2';
import { printable } from '../../domain/plain-text.ts';

type Attributes = Readonly<Record<string, string>>;

export interface Element {
  readonly name: string;
  readonly attributes: Attributes;
  readonly content: string | readonly Element[];
}

/** What is null or false is left out, so that an optional part can be written in its place. */
export type Child = Element | null | false;

/** Null when it would be empty: an e-invoice leaves out what it does not know. */
export function element(name: string, content: string | readonly Child[], attributes: Attributes = {}): Element | null {
  const kept = typeof content === 'string' ? content.trim() : content.filter((child) => !!child);
  return kept.length === 0 ? null : { name, attributes, content: kept };
}

export function serialize(root: string, children: readonly Child[], namespaces: Attributes): string {
  const document = create({ version: '1.0', encoding: 'UTF-8', invalidCharReplacement: '\ufffd' });
  const append = (parent: typeof document, { name, attributes, content }: Element): void => {
    const node = parent.ele(name, Object.fromEntries(Object.entries(attributes).filter(([, value]) => value)));
    // The library leaves alone whatever looks like an entity, so a typed `&amp;` would lose four characters.
    if (typeof content === 'string') node.txt(printable(content).replaceAll('&', '&amp;'));
    else for (const child of content) append(node, child);
  };
  append(document, { name: root, attributes: namespaces, content: children.filter((child) => !!child) });
  return `${document.end({ prettyPrint: true })}\n`;
}
