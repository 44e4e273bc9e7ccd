import { type SelectQueryBuilder, sql } from 'kysely';
import { timingOf } from '../../../domain/books/sale-steps.ts';
import { type Day, daysBetween, latest } from '../../../domain/calendar.ts';
import { type Flow, type FlowKind, setOff, taxedTotal } from '../../../domain/forecast/flows.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { type Minor, prorate } from '../../../domain/money.ts';
import { vatWithin } from '../../../domain/purchases/included-vat.ts';
import { InvoiceStatus, openStages } from '../../../domain/sales/invoice-status.ts';
import type { Context } from '../../core/context.ts';
import { isOnDebits } from '../../reference/settings/vat-basis.ts';
import { leftOnAccount, onAccount } from '../../sales/credit/available.ts';
import type { Row, Tables } from '../../tables.ts';
import { invoicedVat, isDueAtIssue } from '../vat/moves.ts';
import { daysLateOn } from './delays.ts';
import type { Frame } from './frame.ts';

type Unsettled = Pick<Row<'invoices'>, (typeof COLUMNS)[number]> & { days_late: number };
type Open = Unsettled & { vat_minor: Minor };

const COLUMNS = ['id', 'customer_id', 'currency_id', 'exchange_rate', 'total_minor', 'due_minor'] as const;

/** With no day of settlement, they are all in one index. */
function unsettled(context: Context): SelectQueryBuilder<Tables, 'invoices', Unsettled> {
  return context.store
    .from('invoices')
    .select([...COLUMNS, daysLateOn(context, sql.lit(context.today)).as('days_late')])
    .where('settled_on', 'is', null);
}

/** Each with the VAT that its payment will make due. */
export function openInvoices(context: Context): Promise<Open[]> {
  return unsettled(context)
    .select(sql<Minor>`case when ${isDueAtIssue} then 0 else ${invoicedVat} end`.as('vat_minor'))
    .where('stage', 'in', openStages)
    .execute();
}

/** Drafts are taken as issued today, or on their date if it is later. */
export async function invoiceFlows(
  { context, home, expectedIn }: Frame,
  issued: readonly Open[],
  delayOf: (customerId: number) => number,
): Promise<Flow[]> {
  const { today, company } = context;
  const drafts = await unsettled(context)
    .select(['kind', 'supply', 'issue_date', invoicedVat.as('vat_minor')])
    .where('stage', '=', InvoiceStatus.draft)
    .execute();

  function flowOf(invoice: Open, kind: FlowKind, waited = 0, vatDate?: Day): Flow {
    const { id, customer_id: contactId, due_minor } = invoice;
    return {
      kind,
      id,
      contactId,
      date: expectedIn(waited + delayOf(contactId) - invoice.days_late),
      minor: home.worth(due_minor, invoice.currency_id),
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
export async function lessCredit({ context, home }: Frame, receipts: readonly Flow[]): Promise<readonly Flow[]> {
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
      const minor = home.worth(own, currency_id);
      return { customer_id, minor, vatMinor: vatWithin(minor, vat_rate) };
    });
  if (credits.length === 0) return receipts;
  const held = groupBy(credits, ({ customer_id }) => customer_id);
  return [...groupBy(receipts, ({ contactId }) => contactId ?? 0)].flatMap(([id, own]) =>
    setOff(own, taxedTotal(held.get(id) ?? [])),
  );
}
