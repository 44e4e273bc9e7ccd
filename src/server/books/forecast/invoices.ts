import { sql } from 'kysely';
import { timingOf } from '../../../domain/books/sale-steps.ts';
import { daysBetween, latest } from '../../../domain/calendar.ts';
import { expectedOn, type Flow, setOff, taxedTotal } from '../../../domain/forecast/flows.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { prorate } from '../../../domain/money.ts';
import { vatWithin } from '../../../domain/purchases/included-vat.ts';
import { InvoiceStatus, openStages } from '../../../domain/sales/invoice-status.ts';
import { isOnDebits } from '../../reference/settings/vat-basis.ts';
import { leftOnAccount, onAccount } from '../../sales/credit/available.ts';
import { invoicedVat } from '../vat/moves.ts';
import type { Frame } from './frame.ts';

/** Drafts are taken as issued today, or on their date if it is later. */
export async function invoiceFlows(
  { context, home, worth }: Frame,
  delays: ReadonlyMap<number, number>,
): Promise<Flow[]> {
  const { store, today, company } = context;
  const invoices = await store
    .from('invoices')
    .select(['id', 'kind', 'stage', 'customer_id', 'currency_id', 'exchange_rate', 'issue_date', 'due_date'])
    .select(['supply', 'vat_on_debits', 'total_minor', 'due_minor', invoicedVat.as('vat_minor')])
    .where('stage', 'in', [InvoiceStatus.draft, ...openStages])
    // That says it again, for the index of open invoices.
    .where('settled_on', 'is', null)
    .execute();
  return invoices.map((invoice) => {
    const { id, customer_id: contactId, issue_date, due_date, total_minor, vat_minor, due_minor } = invoice;
    const isDraft = invoice.stage === InvoiceStatus.draft;
    const nature = {
      isOnDebits: isDraft ? isOnDebits(company) : invoice.vat_on_debits === 1,
      isDeposit: invoice.kind === 'deposit',
      isGoods: invoice.supply === 'goods',
    };
    const isOnReceipt = timingOf('S', nature) === 'receipt';
    const vatMinor = prorate(vat_minor, due_minor, total_minor);
    const waited = isDraft && issue_date < today ? daysBetween(issue_date, today) : 0;
    return {
      kind: isDraft ? 'draft' : 'invoice',
      id,
      contactId,
      date: expectedOn(due_date, waited + Math.max(delays.get(contactId) ?? 0, 0), today),
      minor: worth(due_minor, invoice.currency_id),
      vatMinor: isOnReceipt || isDraft ? home.convert(vatMinor, invoice) : 0,
      vatDate: isDraft && !isOnReceipt ? latest(issue_date, today) : undefined,
    };
  });
}

/** A customer who holds credit will pay that much less. Money on account has borne its VAT already. */
export async function lessCredit({ context, worth }: Frame, receipts: readonly Flow[]): Promise<readonly Flow[]> {
  const columns = ['customer_id', 'currency_id'] as const;
  const received = await onAccount(context)
    .select([...columns, 'vat_rate', leftOnAccount().as('minor')])
    .execute();
  const overpaid = await context.store
    .from('invoices')
    .select([...columns, sql.lit('0').as('vat_rate'), 'overpaid_minor as minor'])
    .where('overpaid_minor', '>', sql.lit(0))
    .execute();
  const credits = [...received, ...overpaid]
    .filter(({ minor }) => minor > 0)
    .map(({ customer_id, currency_id, vat_rate, minor: own }) => {
      const minor = worth(own, currency_id);
      return { customer_id, minor, vatMinor: vatWithin(minor, vat_rate) };
    });
  if (credits.length === 0) return receipts;
  const held = groupBy(credits, ({ customer_id }) => customer_id);
  return [...groupBy(receipts, ({ contactId }) => contactId ?? 0)].flatMap(([id, own]) =>
    setOff(own, taxedTotal(held.get(id) ?? [])),
  );
}
