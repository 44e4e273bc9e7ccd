import { sum } from '../../../domain/money.ts';
import type { ExchangeStatus } from '../../../domain/platform/statuses.ts';
import { standingStatus, statusCodes } from '../../../domain/platform/statuses.ts';
import { platformStatusText } from '../../../i18n/sales/platform-statuses.ts';
import { joined, type Text, textIn, verbatim } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { released } from '../../jobs/lease.ts';
import { recordEvent } from '../../sales/invoices/history.ts';
import { statusLabel } from '../../sales/invoices/platform-status.ts';
import type { Changes, Row } from '../../tables.ts';
import { detailOf, type Exchange, ownerOfExchange } from './exchanges.ts';

type Standing = Pick<Row<'invoices'>, 'platform_status' | 'platform_reason'>;

function ofDeposit({ status, failure, handed_over }: Exchange): Standing {
  if (status === 'failed')
    return { platform_status: handed_over ? statusCodes['not-accepted'] : 'held', platform_reason: failure };
  if (status === 'waiting') return { platform_status: 'waiting', platform_reason: failure };
  return { platform_status: status === 'sent' || status === 'done' ? 'sent' : '', platform_reason: null };
}

/** Where a document stands, from its own exchanges in the order of their ids. */
export function standingOf(own: readonly Exchange[]): Standing {
  const deposit = own.findLast(({ kind }) => kind !== 'status');
  const statuses = own.filter(({ kind, status }) => kind === 'status' && (status === 'sent' || status === 'done'));
  const reports = statuses.filter(({ direction }) => direction === 'out');
  const isCashed = sum(reports.flatMap((report) => detailOf(report).report?.parts ?? [])) > 0;
  // The platform's echo of our 212 would outlast its reversal, and a 501 is about an earlier deposit than the last.
  const heard = statuses.filter(
    ({ direction, code, id }) =>
      direction === 'in' &&
      !(code === statusCodes.cashed && reports.length > 0) &&
      !(code === statusCodes['not-accepted'] && id < (deposit?.id ?? 0)),
  );
  const cashed = isCashed ? reports.at(-1) : undefined;
  const standing = standingStatus(heard, cashed, cashed && detailOf(cashed).settles);
  if (standing)
    return { platform_status: standing.code, platform_reason: standing.direction === 'in' ? standing.reason : null };
  return deposit ? ofDeposit(deposit) : { platform_status: '', platform_reason: null };
}

/** Those of an invoice, or of one of its credit notes. */
export async function exchangesOf(
  { store }: Context,
  { invoice_id, credit_note_id }: Pick<Exchange, 'invoice_id' | 'credit_note_id'>,
): Promise<Exchange[]> {
  const all = await store.parts('exchanges', 'invoice_id', invoice_id ?? 0);
  return all.filter((exchange) => exchange.credit_note_id === credit_note_id);
}

/** Keeps the document of an exchange current. Every change ends here, but only a new status can call for a report. */
export async function followExchange(context: Context, exchange: Exchange, before?: ExchangeStatus): Promise<void> {
  const { store } = context;
  const { invoice_id, credit_note_id, bill_id } = exchange;
  const to_report = exchange.status === before ? undefined : 1;
  if (bill_id !== null) await store.derive('bills', await store.get('bills', bill_id), { to_report });
  if (invoice_id === null) return;
  const standing = standingOf(await exchangesOf(context, exchange));
  if (credit_note_id === null)
    await store.derive('invoices', await store.get('invoices', invoice_id), { ...standing, to_report });
  else await store.derive('credit_notes', await store.get('credit_notes', credit_note_id), standing);
}

/** Adds a status to the history of its invoice, where a credit note's are too. */
export async function noteInHistory(context: Context, exchange: Exchange, status: Text, reason?: Text): Promise<void> {
  if (exchange.invoice_id === null) return;
  const said = reason ? platformStatusText.withReason({ status, reason }) : status;
  const detail = exchange.credit_note_id === null ? said : joined([verbatim(exchange.about), said], ' · ');
  await recordEvent(
    context,
    await context.store.get('invoices', exchange.invoice_id),
    'platform',
    JSON.stringify(detail),
  );
}

/** A correction that waits behind a report would be wrong without it. What is then due is worked out again. */
async function dropCorrections(context: Context, stopped: Exchange): Promise<void> {
  const { report } = detailOf(stopped);
  if (!report) return;
  const own = ownerOfExchange(stopped);
  for (const later of await context.store.rows('exchanges', { ...own, status: 'waiting', handed_over: 0 }))
    if (later.id > stopped.id && detailOf(later).report?.source === report.source)
      await context.store.derive('exchanges', later, { status: 'dropped', retry_at: null, ...released });
}

/** Ends an attempt, or gives an exchange another status. */
export async function markExchange(
  context: Context,
  exchange: Exchange,
  status: ExchangeStatus,
  { why, ...columns }: Changes<'exchanges'> & { readonly why?: Text | undefined } = {},
): Promise<Exchange> {
  const marked = await context.store.derive('exchanges', exchange, {
    status,
    failure: why ? JSON.stringify(why) : null,
    retry_at: null,
    ...released,
    ...columns,
  });
  if (status === 'failed' || status === 'cancelled') await dropCorrections(context, marked);
  await followExchange(context, marked, exchange.status);
  if (marked.direction === 'in' || status === exchange.status) return marked;
  const label = statusLabel(marked.code || 'sent');
  if (status === 'failed') {
    const failed = marked.code
      ? platformStatusText.notTaken({ status: label })
      : statusLabel(ofDeposit(marked).platform_status);
    await noteInHistory(context, marked, failed, why);
  } else if (exchange.status === 'waiting' && (status === 'sent' || status === 'done'))
    await noteInHistory(context, marked, label, textIn(marked.reason));
  return marked;
}

/** For one that another replaces, or that has lost its point. It still says why it had stopped. */
export function dropExchange(context: Context, exchange: Exchange): Promise<Exchange> {
  return markExchange(context, exchange, 'dropped', { failure: exchange.failure });
}
