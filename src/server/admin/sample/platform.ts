import type { StatusToSend } from '../../../domain/platform/status-message.ts';
import { statusCodes } from '../../../domain/platform/statuses.ts';
import type { InvoiceStage } from '../../../domain/sales/invoice-status.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { toCii } from '../../../formats/e-invoice/cii.ts';
import { namedAs } from '../../../formats/e-invoice/french-rules.ts';
import { readStatus } from '../../../formats/e-invoice/read/status.ts';
import { toCdar } from '../../../formats/e-invoice/status.ts';
import { type Exchange, keepFile } from '../../books/platform/exchanges.ts';
import { documentOf, isAbroad, queueInvoice } from '../../books/platform/queue.ts';
import { takeStatus } from '../../books/platform/receive.ts';
import { reportChanges } from '../../books/platform/report.ts';
import { markExchange } from '../../books/platform/standing.ts';
import type { Context } from '../../core/context.ts';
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
): Promise<void> {
  const { store } = context;
  const exchange = await queueInvoice(context, invoice);
  if (!exchange) return;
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
}

async function latestAt(context: Context, stage: InvoiceStage): Promise<Row<'invoices'> | undefined> {
  const invoices = await context.store.rows('invoices', { stage, kind: 'invoice', platform_status: '' });
  for (const invoice of invoices.toReversed()) if (!(await isAbroad(context, invoice))) return invoice;
  return undefined;
}

/** An invoice that was cashed, one that is approved and one that its customer refused. Nothing is contacted. */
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
  for (const [status, answer] of stories) {
    const invoice = await latestAt(context, status);
    if (invoice) await transmit(context, invoice, answer);
  }
}
