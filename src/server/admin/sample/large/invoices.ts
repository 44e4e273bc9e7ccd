import { addDays, type Day } from '../../../../domain/calendar.ts';
import { formatNumber } from '../../../../domain/documents/numbering.ts';
import { type Minor, prorate } from '../../../../domain/money.ts';
import { InvoiceStatus, settlementOf } from '../../../../domain/sales/invoice-status.ts';
import { sampleText } from '../../../../i18n/admin/sample.ts';
import type { Context } from '../../../core/context.ts';
import type { Line } from '../../../documents/lines.ts';
import { frozenParties } from '../../../documents/parties.ts';
import { type Priced, price } from '../../../documents/pricing.ts';
import { termsToday } from '../../../documents/terms.ts';
import { defaultCurrency, showAmount } from '../../../reference/currencies/amounts.ts';
import { seriesOf } from '../../../reference/settings/numbering.ts';
import { basisToday } from '../../../reference/settings/vat-basis.ts';
import type { NewRow, Row } from '../../../tables.ts';
import type { Stage } from '../stage.ts';
import type { Client } from './clientele.ts';
import type { Receipt } from './movements.ts';

export interface Planned {
  readonly client: Client;
  readonly date: Day;
  readonly isDraft: boolean;
}

interface Worked extends Planned {
  readonly priced: Priced;
  readonly payment: { readonly date: Day; readonly amountMinor: Minor } | undefined;
  readonly columns: NewRow<'invoices'> & { readonly stage: Row<'invoices'>['stage'] };
}

async function linesFor(stage: Stage, context: Context, { serviceId }: Client): Promise<Line[]> {
  const service = await context.store.get('services', serviceId);
  const line = { reference: '', tax_id: service.customer_tax_id };
  const days: Line = {
    ...line,
    name: service.name,
    quantity: String(stage.between(4, 44) / 2),
    unit: 'day',
    price: service.sale_price,
  };
  const workshop: Line = { ...line, name: stage.t(sampleText.workshop), quantity: '1', unit: 'piece', price: '1250' };
  return stage.between(1, 4) === 1 ? [days, workshop] : [days];
}

/** Most are paid in full within two months; one in fifty by half, and one in fifty never. */
function paymentFor(stage: Stage, { date, isDraft }: Planned, totalMinor: Minor): Worked['payment'] {
  const luck = stage.between(1, 50);
  const paidOn = addDays(date, stage.between(10, 70));
  if (isDraft || luck === 1 || paidOn > stage.today) return undefined;
  return { date: paidOn, amountMinor: luck === 2 ? prorate(totalMinor, 1, 2) : totalMinor };
}

async function workOut(
  stage: Stage,
  context: Context,
  planned: Planned,
  currency: Row<'currencies'>,
  series: Row<'series'>,
  position: number,
): Promise<Worked> {
  const { client, date, isDraft } = planned;
  const priced = await price(context, await linesFor(stage, context, client), currency, null);
  const totalMinor = priced.columns.total_minor;
  const payment = paymentFor(stage, planned, totalMinor);
  const paidMinor = payment?.amountMinor ?? 0;
  const settlement = settlementOf({ issued: !isDraft, totalMinor, creditedMinor: null, paidMinor, writtenOffMinor: 0 });
  const columns = {
    ...priced.columns,
    ...termsToday(context, context.company.language),
    ...basisToday(context),
    number: formatNumber(series, position),
    series_position: position,
    supply: context.company.supply,
    customer_id: client.customerId,
    agreement_id: client.agreementId,
    category_id: 1,
    currency_id: currency.id,
    issue_date: date,
    due_date: addDays(date, context.company.due_days),
    stage: settlement.stage,
    paid_minor: paidMinor,
    due_minor: settlement.dueMinor,
    settled_on: settlement.stage === InvoiceStatus.paid ? (payment?.date ?? null) : null,
  };
  return { ...planned, priced, payment, columns };
}

function historyOf(
  { date, isDraft, payment, columns }: Worked,
  invoice_id: number,
  currency: Row<'currencies'>,
): NewRow<'invoice_events'>[] {
  const events: NewRow<'invoice_events'>[] = [
    { invoice_id, date, stage: InvoiceStatus.draft, event: 'created', detail: '' },
  ];
  if (!isDraft) events.push({ invoice_id, date, stage: InvoiceStatus.sent, event: 'issued', detail: '' });
  if (payment)
    events.push({
      invoice_id,
      date: payment.date,
      stage: columns.stage,
      event: 'payment-added',
      detail: showAmount(payment.amountMinor, currency),
    });
  return events;
}

/**
 * Writes a batch of invoices as the handlers would leave them, priced and settled by the same functions but with a few
 * statements for the whole batch. Answers the payments that they count on.
 */
export async function writeInvoices(stage: Stage, batch: readonly Planned[]): Promise<Receipt[]> {
  const context = await stage.contextOn(stage.today);
  const { store } = context;
  const currency = await defaultCurrency(context);
  const series = await seriesOf(context, 'invoice');
  await Promise.all(
    batch.flatMap(({ client }) => [store.get('services', client.serviceId), store.get('contacts', client.customerId)]),
  );
  const worked: Worked[] = [];
  for (const planned of batch)
    worked.push(await workOut(stage, context, planned, currency, series, series.next_number + worked.length));
  await store.derive('series', series, { next_number: series.next_number + worked.length });

  const ids = await store.load(
    'invoices',
    worked.map(({ columns }) => columns),
  );
  const invoices = worked.map((invoice, index) => ({ ...invoice, invoice_id: ids[index] ?? 0 }));
  const issued = invoices.filter(({ isDraft }) => !isDraft);
  await store.addParts(
    'invoice_lines',
    invoices.flatMap(({ priced, invoice_id }) => priced.lines.map((line) => ({ ...line, invoice_id }))),
  );
  await store.addParts(
    'invoice_vat',
    invoices.flatMap(({ priced, invoice_id }) => priced.vat.map((vat) => ({ ...vat, invoice_id }))),
  );
  await store.addParts(
    'invoice_parties',
    (
      await Promise.all(
        issued.map(({ invoice_id, client }) =>
          frozenParties(context, 'invoice', { id: invoice_id, customer_id: client.customerId }),
        ),
      )
    ).flat(),
  );
  await store.addParts(
    'invoice_events',
    invoices.flatMap((invoice) => historyOf(invoice, invoice.invoice_id, currency)),
  );
  return issued.flatMap(({ invoice_id, client, columns, payment }) =>
    payment ? [{ ...payment, invoiceId: invoice_id, number: columns.number, customerId: client.customerId }] : [],
  );
}
