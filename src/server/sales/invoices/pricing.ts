import { isProblem, refused } from '../../../domain/problem.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { invoiceRuleText } from '../../../i18n/sales/invoice-rules.ts';
import type { Context } from '../../core/context.ts';
import { discountOf, type Priced, price } from '../../documents/pricing.ts';
import { linesOf, replaceBody } from '../../documents/storage.ts';
import type { Row } from '../../tables.ts';

type Invoice = Row<'invoices'>;

/** Until an invoice is issued, all of it is due. */
export function amountsOf({ columns }: Priced): Priced['columns'] & Pick<Invoice, 'due_minor'> {
  return { ...columns, due_minor: columns.total_minor };
}

/** A draft's stored lines, priced again. */
export async function reprice(context: Context, draft: Invoice): Promise<Priced> {
  const lines = await linesOf(context, 'invoice', draft.id);
  return price(context, lines, await context.store.get('currencies', draft.currency_id), discountOf(draft));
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
    .execute()) {
    const priced = await reprice(context, draft).catch((error: unknown) => {
      if (!isProblem(error) || error.status !== 400) throw error;
      throw refused('in-use', invoiceRuleText.draftUnpriceable(draft));
    });
    await replaceBody(context, 'invoice', await store.derive('invoices', draft, amountsOf(priced)), priced);
  }
}
