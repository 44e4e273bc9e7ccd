import { sql } from 'kysely';
import { timingOf } from '../../../domain/books/sale-steps.ts';
import { type Day, daysBetween, latest } from '../../../domain/calendar.ts';
import { expectedOn, type Flow, type FlowKind, setOff, taxedTotal } from '../../../domain/forecast/flows.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { type Minor, prorate } from '../../../domain/money.ts';
import { vatWithin } from '../../../domain/purchases/included-vat.ts';
import { InvoiceStatus, openStages } from '../../../domain/sales/invoice-status.ts';
import { isOnDebits } from '../../reference/settings/vat-basis.ts';
import { leftOnAccount, onAccount } from '../../sales/credit/available.ts';
import { invoicedVat, isDueAtIssue } from '../vat/moves.ts';
import type { Frame } from './frame.ts';

/** Drafts are taken as issued today, or on their date if it is later. */
export async function invoiceFlows(
  { context, home, worth }: Frame,
  delays: ReadonlyMap<number, number>,
): Promise<Flow[]> {
  const { store, today, company } = context;
  // With no day of settlement, they are all in one index.
  const unsettled = store
    .from('invoices')
    .select(['id', 'customer_id', 'currency_id', 'exchange_rate', 'due_date', 'total_minor', 'due_minor'])
    .where('settled_on', 'is', null);
  const issued = await unsettled
    .select(sql<Minor>`case when ${isDueAtIssue} then 0 else ${invoicedVat} end`.as('vat_minor'))
    .where('stage', 'in', openStages)
    .execute();
  const drafts = await unsettled
    .select(['kind', 'supply', 'issue_date', invoicedVat.as('vat_minor')])
    .where('stage', '=', InvoiceStatus.draft)
    .execute();

  function flowOf(invoice: (typeof issued)[number], kind: FlowKind, waited = 0, vatDate?: Day): Flow {
    const { id, customer_id: contactId, due_minor } = invoice;
    return {
      kind,
      id,
      contactId,
      date: expectedOn(invoice.due_date, waited + Math.max(delays.get(contactId) ?? 0, 0), today),
      minor: worth(due_minor, invoice.currency_id),
      vatMinor: home.convert(prorate(invoice.vat_minor, due_minor, invoice.total_minor), invoice),
      vatDate,
    };
  }

  return [
    ...drafts.map((draft) => {
      const nature = {
        isOnDebits: isOnDebits(company),
        isDeposit: draft.kind === 'deposit',
        isGoods: draft.supply === 'goods',
      };
      const issuedOn = latest(draft.issue_date, today);
      return flowOf(
        draft,
        'draft',
        daysBetween(draft.issue_date, issuedOn),
        timingOf('S', nature) === 'receipt' ? undefined : issuedOn,
      );
    }),
    ...issued.map((invoice) => flowOf(invoice, 'invoice')),
  ];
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
