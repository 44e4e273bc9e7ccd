import { isDeepStrictEqual } from 'node:util';
import { isProblem, refused } from '../../../domain/problem.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { invoiceRuleText } from '../../../i18n/sales/invoice-rules.ts';
import type { Context } from '../../core/context.ts';
import { discountOf, type Priced, price } from '../../documents/pricing.ts';
import { type Body, linesOf, replaceBody } from '../../documents/storage.ts';
import { seriesOf } from '../../reference/settings/numbering.ts';
import type { Row } from '../../tables.ts';
import { depositsOf } from '../../work/agreements/deposits.ts';
import { deductedBy, deductionsIn, ownLines } from '../deposits/lines.ts';
import { type Occasion, withDeposits } from '../deposits/pricing.ts';

type Invoice = Row<'invoices'>;

/** Until an invoice is issued, all of it is due. */
export function amountsOf({
  columns,
  lines,
}: Priced): Priced['columns'] & Pick<Invoice, 'due_minor' | 'deducted_minor'> {
  return { ...columns, due_minor: columns.total_minor, deducted_minor: deductedBy(lines) };
}

/** What pricing and numbering a draft go on to read, asked for at once. The transaction remembers it. */
export function readAhead(context: Context, agreementId: number | null): Promise<unknown> {
  return Promise.all([seriesOf(context, 'invoice'), agreementId && depositsOf(context, agreementId)]);
}

/** A draft's stored lines, priced again. */
export async function reprice(context: Context, draft: Invoice, occasion: Occasion = 'follow'): Promise<Priced> {
  const lines = ownLines(await linesOf(context, 'invoice', draft.id));
  const own = await price(context, lines, await context.store.get('currencies', draft.currency_id), discountOf(draft));
  return withDeposits(context, draft, own, occasion);
}

async function follow(context: Context, draft: Invoice): Promise<void> {
  const priced = await reprice(context, draft);
  await replaceBody(context, 'invoice', await context.store.derive('invoices', draft, amountsOf(priced)), priced);
}

/** Shares an agreement's deposits out again among its drafts, oldest first. */
export async function followDeposits(context: Context, agreementId: number | null): Promise<void> {
  if (agreementId === null) return;
  const drafts = { agreement_id: agreementId, kind: 'invoice', stage: InvoiceStatus.draft } as const;
  for (const draft of await context.store.rows('invoices', drafts)) await follow(context, draft);
}

/** What a draft takes of a deposit, or lets go of, the agreement's other drafts lose or gain. */
export async function followChange(
  context: Context,
  draft: Invoice,
  before: Body['lines'],
  after: Body['lines'],
): Promise<void> {
  if (!isDeepStrictEqual(deductionsIn(before), deductionsIn(after))) await followDeposits(context, draft.agreement_id);
}

/** A draft follows its taxes, so that what is issued is what was last seen. */
export async function repriceDraftsUsing(context: Context, taxId: number): Promise<void> {
  const { store } = context;
  const using = store.from('invoice_lines').select('invoice_id').where('tax_id', '=', taxId);
  for (const draft of await store
    .from('invoices')
    .selectAll()
    .where('stage', '=', InvoiceStatus.draft)
    .where('id', 'in', using)
    .orderBy('id')
    .execute()) {
    await follow(context, draft).catch((error: unknown) => {
      if (!isProblem(error) || error.status !== 400) throw error;
      throw refused('in-use', invoiceRuleText.draftUnpriceable(draft));
    });
  }
}
