import type { Invoice } from '../../../api/areas/sales/invoices.ts';
import { toMajor } from '../../../domain/money.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { creditText } from '../../../i18n/sales/credit.ts';
import type { Context } from '../../core/context.ts';
import { optionOrNull } from '../../core/record-options.ts';
import type { Row } from '../../tables.ts';
import { creditFor } from './available.ts';

/** The credit that an invoice took and gave, and what more could pay it. */
export async function presentCreditUses(
  context: Context,
  row: Row<'invoices'>,
): Promise<Pick<Invoice, 'creditUses' | 'customerCredit'>> {
  const { store, t } = context;
  if (row.stage === InvoiceStatus.draft) return { creditUses: [], customerCredit: 0 };
  const [{ decimals }, taken, given, creditMinor] = await Promise.all([
    store.get('currencies', row.currency_id),
    store.parts('credit_uses', 'invoice_id', row.id),
    store.parts('credit_uses', 'from_invoice_id', row.id),
    creditFor(context, row),
  ]);
  const uses = [...taken, ...given].sort((a, b) => a.id - b.id);
  const creditUses = uses.map(async ({ id, date, amount_minor, invoice_id, from_invoice_id, from_revenue_id }) => {
    const isTaken = invoice_id === row.id;
    const invoice = await optionOrNull(context, 'invoices', isTaken ? from_invoice_id : invoice_id);
    const other = invoice?.label ?? creditText.onAccountNumber({ id: from_revenue_id ?? '' });
    return {
      id,
      date,
      amount: toMajor(isTaken ? amount_minor : -amount_minor, decimals),
      invoice,
      revenueId: from_revenue_id,
      description: t(isTaken ? creditText.from({ source: other }) : creditText.to({ number: other })),
    };
  });
  return {
    creditUses: await Promise.all(creditUses),
    customerCredit: toMajor(creditMinor, decimals),
  };
}
