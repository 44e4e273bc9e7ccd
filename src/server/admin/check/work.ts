import { computeTotals } from '../../../domain/documents/totals.ts';
import { answersKeptAt } from '../../../domain/sales/quote-state.ts';
import type { Context } from '../../core/context.ts';
import { bit } from '../../db/columns.ts';
import type { Row } from '../../tables.ts';
import { saleOf } from '../../work/agreements/services.ts';
import { isAllBilled } from '../../work/timesheets/billing.ts';
import { bookingsOf } from '../../work/timesheets/bookings.ts';
import { daysWorkedMicro } from '../../work/timesheets/entries.ts';
import { dealFigures, entryFigures } from './deals.ts';
import { columnsAgainst, partsAgainst } from './figures.ts';
import { type FiguresOf, type Findings, readParts } from './findings.ts';

async function agreementFigures(
  context: Context,
  agreements: readonly Row<'agreements'>[],
): Promise<FiguresOf<'agreements'>> {
  const servicesOf = await readParts(context, 'services', 'agreement_id', agreements);
  const dealOf = await dealFigures(context, agreements, servicesOf);
  return async (agreement) => {
    const { decimals } = await context.store.get('currencies', agreement.currency_id);
    const sales = await Promise.all(servicesOf(agreement.id).map((service) => saleOf(context, service)));
    const { subtotalMinor, totalMinor } = computeTotals(sales, decimals);
    return [
      ...columnsAgainst(agreement, {
        subtotal_minor: subtotalMinor,
        total_minor: totalMinor,
        ...answersKeptAt(agreement.status, agreement),
      }),
      ...dealOf(agreement.id),
    ];
  };
}

async function timesheetFigures(
  context: Context,
  timesheets: readonly Row<'timesheets'>[],
): Promise<FiguresOf<'timesheets'>> {
  const { store } = context;
  const entriesOf = await readParts(context, 'timesheet_entries', 'timesheet_id', timesheets);
  const billingsOf = await readParts(context, 'billings', 'timesheet_id', timesheets);
  const mailsOf = await readParts(
    context,
    'mails',
    'record_id',
    timesheets.filter(({ mailed_on }) => mailed_on),
  );
  const all = timesheets.flatMap(({ id }) => entriesOf(id));
  const serviceIds = [...new Set(all.map(({ service_id }) => service_id))];
  const services = await Promise.all(serviceIds.map((id) => store.get('services', id)));
  const agreementIds = new Map(services.map(({ id, agreement_id }) => [id, agreement_id]));
  await Promise.all(services.map(({ agreement_id }) => store.get('agreements', agreement_id)));
  return async (timesheet) => {
    const entries = entriesOf(timesheet.id);
    const worked = [...new Set(entries.map(({ agreement_id }) => agreement_id))];
    const billed = new Set(billingsOf(timesheet.id).map(({ agreement_id }) => agreement_id));
    const isLeft = billed.size > 0 && worked.some((id) => !billed.has(id));
    const agreements = await Promise.all(worked.map((id) => store.get('agreements', id)));
    return [
      ...partsAgainst(
        'timesheet_entries',
        entries,
        entries.map(({ service_id }) => ({ agreement_id: agreementIds.get(service_id) })),
      ),
      ...(await entryFigures(context, entries)),
      ...agreements.flatMap(({ customer_id }) => columnsAgainst(timesheet, { customer_id })),
      ...columnsAgainst(timesheet, {
        invoiced: bit(isAllBilled(isLeft ? await bookingsOf(context, { timesheetId: timesheet.id }) : [], billed)),
        mailed_on: mailsOf(timesheet.id).some(
          ({ kind, sent_on }) => kind === 'timesheet' && sent_on === timesheet.mailed_on,
        )
          ? undefined
          : null,
        days_micro: await daysWorkedMicro(context, entries),
      }),
    ];
  };
}

/** Each agreement's totals, and each timesheet's days and whether they are all billed. */
export async function checkWork(context: Context, findings: Findings): Promise<void> {
  await findings.compare('agreements', (rows) => agreementFigures(context, rows));
  await findings.compare('timesheets', (rows) => timesheetFigures(context, rows));
}
