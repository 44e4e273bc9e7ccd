import { addDays } from '../../../domain/calendar.ts';
import type { InvoiceDocument } from '../../../domain/documents/printed.ts';
import type { StatusToSend } from '../../../domain/platform/status-message.ts';
import { statusCodes } from '../../../domain/platform/statuses.ts';
import type { InvoiceStage } from '../../../domain/sales/invoice-status.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { toCii } from '../../../formats/e-invoice/cii.ts';
import { namedAs } from '../../../formats/e-invoice/french-rules.ts';
import { readInvoice } from '../../../formats/e-invoice/read/read-invoice.ts';
import { readStatus } from '../../../formats/e-invoice/read/status.ts';
import { toCdar } from '../../../formats/e-invoice/status.ts';
import { samplePurchaseText } from '../../../i18n/admin/sample-purchases.ts';
import { type Exchange, keepFile } from '../../books/platform/exchanges.ts';
import { documentOf, isAbroad, queueInvoice } from '../../books/platform/queue.ts';
import { takeBill, takeStatus } from '../../books/platform/receive.ts';
import { reportChanges } from '../../books/platform/report.ts';
import { connectedSettings } from '../../books/platform/settings.ts';
import { markExchange } from '../../books/platform/standing.ts';
import type { Context } from '../../core/context.ts';
import { chooseProvider } from '../../purchases/bills/suppliers.ts';
import { buyerOf, sellerOf } from '../../reference/contacts/party.ts';
import type { Row } from '../../tables.ts';
import type { Stage } from './stage.ts';

const PLATFORM = 'https://platform.example';

/** As the platform would take it, had it been sent. */
function accept(context: Context, exchange: Exchange, detail = exchange.detail): Promise<Exchange> {
  return markExchange(context, exchange, 'done', {
    ...{ detail, attempts: 1, handed_over: 1, platform: PLATFORM, flow_id: `sample-${exchange.id}` },
    stated_at: `${context.today.replaceAll('-', '')}090000`,
  });
}

async function transmit(
  context: Context,
  invoice: Row<'invoices'>,
  answer: Pick<StatusToSend, 'code' | 'reason'>,
): Promise<InvoiceDocument | undefined> {
  const { store } = context;
  const exchange = await queueInvoice(context, invoice);
  if (!exchange) return undefined;
  const document = await documentOf(context, exchange);
  const named = namedAs(document);
  await keepFile(context, exchange, { name: `${invoice.number}.xml`, bytes: Buffer.from(toCii(document)) });
  const { id, stated_at: at } = await accept(context, exchange, JSON.stringify({ invoice: named }));

  const flow_id = `sample-${id}-${answer.code}`;
  const bytes = Buffer.from(
    toCdar({ ...answer, id: flow_id, from: 'buyer', invoice: named, at, invoiceAt: at, amounts: [] }),
  );
  const heard = await store.insert('exchanges', {
    direction: 'in',
    kind: 'status',
    about: invoice.number,
    platform: PLATFORM,
    flow_id,
  });
  await keepFile(context, heard, { name: `${invoice.number}-${answer.code}.xml`, bytes });
  await takeStatus(context, heard, readStatus(bytes));
  await reportChanges(context, 'invoices', invoice.id);
  for (const report of await store.rows('exchanges', { invoice_id: invoice.id, status: 'waiting' }))
    await accept(context, report);
  return document;
}

/** A vendor's e-invoice, which takes the shape of one of the firm's own. It becomes a bill to approve. */
async function deliverBill(context: Context, model: InvoiceDocument): Promise<void> {
  const { store, today } = context;
  const [netMinor, vatMinor, number] = [12_000, 2400, 'NH-1057'];
  const taxed = { rate: '20', category: 'S' } as const;
  const xml = toCii({
    ...model,
    number,
    issueDate: today,
    dueDate: addDays(today, 30),
    seller: buyerOf(await chooseProvider(context, 'nimbus')),
    buyer: sellerOf(context.company),
    orderNumber: '',
    agreementNumber: '',
    servicePeriod: null,
    deducts: [],
    notes: '',
    lines: [
      {
        ...taxed,
        reference: '',
        name: context.t(samplePurchaseText.backups),
        quantity: '1',
        unit: 'piece',
        price: '120',
        netMinor,
      },
    ],
    vatBreakdown: [{ ...taxed, baseMinor: netMinor, vatMinor, exemptionReason: '' }],
    subtotalMinor: netMinor,
    totalMinor: netMinor + vatMinor,
    dueMinor: netMinor + vatMinor,
    paidMinor: 0,
    creditedMinor: 0,
  });
  const file = { name: `${number}.xml`, bytes: Buffer.from(xml) };
  const heard = await store.insert('exchanges', {
    ...{ direction: 'in', kind: 'bill', about: file.name, platform: PLATFORM, flow_id: `sample-${number}` },
    stated_at: `${today.replaceAll('-', '')}090000`,
  });
  await keepFile(context, heard, file);
  await takeBill(context, await connectedSettings(context), heard, await readInvoice(file), file);
}

async function latestAt(context: Context, stage: InvoiceStage): Promise<Row<'invoices'> | undefined> {
  const invoices = await context.store.rows('invoices', { stage, kind: 'invoice', platform_status: '' });
  for (const invoice of invoices.toReversed()) if (!(await isAbroad(context, invoice))) return invoice;
  return undefined;
}

/** An invoice that was cashed, one that is approved, one that its customer refused, and a vendor's. Nothing is contacted. */
export async function playPlatform(stage: Stage): Promise<void> {
  const connection = { flowUrl: PLATFORM, tokenUrl: `${PLATFORM}/token`, clientId: 'sample', secret: 'fictitious' };
  await stage.call(stage.today, 'platform.connect', connection);
  const context = await stage.contextOn(stage.today, 'bastien');
  const approved = { code: statusCodes.approved };
  const refusal = { code: statusCodes.refused, reason: { code: 'CMD_ERR', words: '' } };
  const stories = [
    [InvoiceStatus.paid, approved],
    [InvoiceStatus.sent, approved],
    [InvoiceStatus.sent, refusal],
  ] as const;
  let model: InvoiceDocument | undefined;
  for (const [status, answer] of stories) {
    const invoice = await latestAt(context, status);
    if (invoice) model = (await transmit(context, invoice, answer)) ?? model;
  }
  if (model) await deliverBill(context, model);
}
