import type { DocumentKind } from '../../domain/documents/kinds.ts';
import type { SeriesName } from '../../domain/documents/numbering.ts';
import type { Context } from '../core/context.ts';
import type { PartTable, RecordTable, Row } from '../tables.ts';
import type { LineColumns, VatColumns } from './line-columns.ts';

type TableOf<Columns> = { [P in PartTable]: Row<P> extends Columns ? P : never }[PartTable];

interface Storage {
  readonly series: SeriesName;
  readonly record: RecordTable;
  /** The column by which its parts name it. */
  readonly owner: `${string}_id`;
  readonly lines: TableOf<LineColumns>;
  readonly vat: TableOf<VatColumns>;
  /** Left out by a kind that speaks with the parties of another document. */
  readonly parties?: TableOf<{ side: 'seller' | 'buyer' }>;
}

const invoice = {
  series: 'invoice',
  record: 'invoices',
  owner: 'invoice_id',
  lines: 'invoice_lines',
  vat: 'invoice_vat',
  parties: 'invoice_parties',
} as const;

const creditNote = {
  series: 'credit-note',
  record: 'credit_notes',
  owner: 'credit_note_id',
  lines: 'credit_note_lines',
  vat: 'credit_note_vat',
} as const;

/**
 * Each kind has tables of its own, so that no query on one can count another by mistake. A deposit is owed, paid and
 * taxed as an invoice is, and so is kept with them.
 */
const storage = {
  invoice,
  'credit-note': creditNote,
  deposit: invoice,
  'deposit-credit-note': creditNote,
} as const satisfies Record<DocumentKind, Storage>;

export type KindWithParties = {
  [K in DocumentKind]: (typeof storage)[K] extends { parties: string } ? K : never;
}[DocumentKind];

/** `Store` types a query for one table at a time. Every kind's parts have the invoice's columns, so it stands for all. */
export function storageOf(kind: DocumentKind): typeof storage.invoice {
  return storage[kind] as typeof storage.invoice;
}

/** A document's lines, and its VAT by rate. */
export interface Body<Line = LineColumns> {
  readonly lines: readonly Line[];
  readonly vat: readonly VatColumns[];
}

export type StoredLine = LineColumns & { readonly id: number };

export function linesOf({ store }: Context, kind: DocumentKind, id: number): Promise<StoredLine[]> {
  const { lines, owner } = storageOf(kind);
  return store.parts(lines, owner, id);
}

export async function bodyOf(context: Context, kind: DocumentKind, id: number): Promise<Body<StoredLine>> {
  const { vat, owner } = storageOf(kind);
  const [lines, shares] = await Promise.all([linesOf(context, kind, id), context.store.parts(vat, owner, id)]);
  return { lines, vat: shares };
}

/** For a document that is final from the start. */
export async function addBody({ store }: Context, kind: DocumentKind, id: number, body: Body): Promise<void> {
  const { lines, vat, owner } = storageOf(kind);
  const owned = <Part>(part: Part): Part & Record<typeof owner, number> => ({ ...part, [owner]: id });
  await store.addParts(lines, body.lines.map(owned));
  await store.addParts(vat, body.vat.map(owned));
}

/** For one that can be edited: what changed in its lines goes to the audit log. */
export async function replaceBody<K extends DocumentKind>(
  { store }: Context,
  kind: K,
  document: Row<(typeof storage)[K]['record']>,
  body: Body,
  { isNew = false } = {},
): Promise<void> {
  const { record, lines, vat, owner } = storageOf(kind);
  const of = [owner, record, document as Row<typeof record>] as const;
  await store.replaceParts(lines, of, body.lines, { isNew });
  await store.replaceParts(vat, of, body.vat, { audited: false, isNew });
}
