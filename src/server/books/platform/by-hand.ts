import { refused } from '../../../domain/problem.ts';
import { platformText } from '../../../i18n/books/platform.ts';
import { platformRuleText as words } from '../../../i18n/books/platform-rules.ts';
import { textIn } from '../../../i18n/text.ts';
import { nowSeconds } from '../../core/clock.ts';
import type { Context } from '../../core/context.ts';
import { isLeased } from '../../jobs/lease.ts';
import type { Exchange } from './exchanges.ts';
import { queueCreditNote, queueInvoice } from './queue.ts';
import { dropExchange, markExchange } from './standing.ts';

// What a person does about an exchange that is stuck.

/** Answers the exchange to try. A flow that the platform turned down keeps its id there, so it goes as a new one. */
export async function renew(context: Context, exchange: Exchange): Promise<Exchange> {
  const { store } = context;
  const { status, direction, kind, invoice_id, credit_note_id, bill_id } = exchange;
  if (status === 'waiting') return exchange;
  if (status !== 'failed' && status !== 'cancelled') throw refused('not-failed', words.notFailed);
  if (direction === 'in') return markExchange(context, exchange, 'waiting', { retry_at: nowSeconds() });
  const dropped = await dropExchange(context, exchange);
  if (credit_note_id !== null)
    return (await queueCreditNote(context, await store.get('credit_notes', credit_note_id))) ?? dropped;
  if (kind === 'invoice') return (await queueInvoice(context, await store.get('invoices', invoice_id ?? 0))) ?? dropped;
  const [table, column] = bill_id === null ? (['invoices', 'invoice_id'] as const) : (['bills', 'bill_id'] as const);
  await (await import('./report.ts')).reportChanges(context, table, exchange[column] ?? 0);
  const own = await store.parts('exchanges', column, exchange[column] ?? 0);
  return own.find((one) => one.status === 'waiting' && one.code === exchange.code) ?? dropped;
}

export async function cancel(context: Context, exchange: Exchange): Promise<Exchange> {
  const { status, handed_over, retry_at } = exchange;
  if (status === 'cancelled' || status === 'dropped') {
    context.notify('unchanged', textIn(exchange.failure) ?? platformText.wasCancelled);
    return exchange;
  }
  if (
    isLeased(context, exchange) ||
    !(status === 'failed' || (status === 'waiting' && (!handed_over || retry_at === null)))
  )
    throw refused('too-late', words.tooLate);
  const why = words.cancelledBy({ username: context.user.username });
  await context.store.update('exchanges', exchange, { status: 'cancelled' });
  return markExchange(context, exchange, 'cancelled', { why });
}
