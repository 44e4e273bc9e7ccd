import { type Minor, sum } from '../../../domain/money.ts';
import { billedAmounts } from '../../../domain/sales/billed-amounts.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import type { Context } from '../../core/context.ts';
import type { LineColumns } from '../../documents/line-columns.ts';
import { type Body, bodyOf } from '../../documents/storage.ts';
import type { Row } from '../../tables.ts';
import { ownLines } from '../deposits/lines.ts';

type Invoice = Row<'invoices'>;
type Billing = Row<'billings'>;

function toLine({ name, detail, net_minor }: Pick<LineColumns, 'name' | 'detail' | 'net_minor'>): {
  name: string;
  detail: string;
  netMinor: Minor;
} {
  return { name, detail, netMinor: net_minor };
}

function discountIn({ lines, vat }: Body): Minor {
  return sum(lines.map(({ net_minor }) => net_minor)) - sum(vat.map(({ base_minor }) => base_minor));
}

/** What each billing of an invoice really comes to. In another currency than its agreement's, it stays as generated. */
export async function billedOn(
  context: Context,
  invoice: Invoice,
  billings: readonly Billing[],
  body: Body,
): Promise<Minor[]> {
  const { store } = context;
  const [first] = billings;
  if (!first || (await store.get('agreements', first.agreement_id)).currency_id !== invoice.currency_id)
    return billings.map(({ net_minor }) => net_minor);
  const notes =
    invoice.stage === InvoiceStatus.draft ? [] : await store.parts('credit_notes', 'invoice_id', invoice.id);
  const credits = await Promise.all(notes.map(({ id }) => bodyOf(context, 'credit-note', id)));
  return billedAmounts(
    billings.map((billing) => ({
      ...toLine(billing),
      isFixed: ['milestone', 'balance', 'claim'].includes(billing.kind),
    })),
    {
      lines: ownLines(body.lines).map(toLine),
      credited: credits.flatMap(({ lines }) => ownLines(lines).map(toLine)),
      discountMinor: discountIn(body) - sum(credits.map(discountIn)),
    },
  );
}

/** Keeps an invoice's billings true to its lines and its credit notes. */
export async function refreshBilled(context: Context, invoice: Invoice): Promise<void> {
  const { store } = context;
  const billings = await store.parts('billings', 'invoice_id', invoice.id);
  if (billings.length === 0) return;
  const amounts = await billedOn(context, invoice, billings, await bodyOf(context, 'invoice', invoice.id));
  const current = billings.map(({ id, company_id, invoice_id, ...billing }, index) => ({
    ...billing,
    billed_minor: amounts[index] ?? 0,
  }));
  await store.replaceParts('billings', ['invoice_id', 'invoices', invoice], current, { audited: false });
}
