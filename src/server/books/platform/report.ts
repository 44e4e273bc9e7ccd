import { sql } from 'kysely';
import type { Day } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Decimal, Minor } from '../../../domain/money.ts';
import { decimal, sum, sumOf, toFixed } from '../../../domain/money.ts';
import {
  isSameReport,
  type Movement,
  type PaymentReport,
  reportsDue,
  reportsPayments,
} from '../../../domain/platform/payment-reports.ts';
import type { StatusToSend } from '../../../domain/platform/status-message.ts';
import {
  failedStatuses,
  finalStatuses,
  liveStatuses,
  refusalCodes,
  statusCodes,
} from '../../../domain/platform/statuses.ts';
import { toCdar } from '../../../formats/e-invoice/status.ts';
import { type Text, verbatim } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { bit } from '../../db/columns.ts';
import { isEndedAtPlatform } from '../../purchases/bills/findings.ts';
import { showAmount } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import { detailOf, type Exchange, keepFile, queueExchange, stampOf } from './exchanges.ts';
import { dropExchange, exchangesOf } from './standing.ts';

// What the platform is told follows from the books as they are, and not from each edit: so no way of recording or
// deleting a payment can forget it, and none reports it twice.

/** A status that a document's state calls for. */
interface Due extends Pick<StatusToSend, 'code' | 'reason' | 'amounts'> {
  readonly report?: PaymentReport;
  readonly said?: Text;
  readonly settles?: boolean;
}

function isLive({ status }: Exchange): boolean {
  return liveStatuses.includes(status);
}

function reportsIn(sent: readonly Exchange[]): PaymentReport[] {
  return sent.filter(isLive).flatMap((one) => detailOf(one).report ?? []);
}

function isSame(exchange: Exchange, { code, report }: Due): boolean {
  const made = detailOf(exchange).report;
  return exchange.code === code && (!made || !report || isSameReport(made, report));
}

/** `about` is the exchange of the document itself. One that failed or was given up is not sent again until a person asks. */
async function queueStatuses(
  context: Context,
  about: Exchange,
  sent: readonly Exchange[],
  due: readonly Due[],
): Promise<void> {
  const { invoice, isInternational } = detailOf(about);
  if (!invoice) return;
  const stopped = sent.filter(({ status }) => status === 'failed' || status === 'cancelled');
  for (const stale of stopped.filter((one) => one.status === 'failed' && !due.some((each) => isSame(one, each))))
    await dropExchange(context, stale);
  for (const { report, said, settles, ...status } of due.filter((each) => !stopped.some((one) => isSame(one, each)))) {
    const at = context.today.replaceAll('-', '') + stampOf(context, Date.now()).slice(8);
    const { invoice_id, bill_id } = about;
    const exchange = await queueExchange(context, {
      ...{ kind: 'status', invoice_id, bill_id, about: invoice.number, code: status.code },
      reason: said && JSON.stringify(said),
      detail: JSON.stringify({ report, settles, isInternational }),
    });
    const from = bill_id === null ? 'seller' : 'buyer';
    const xml = toCdar({
      ...status,
      id: exchange.tracking_id ?? '',
      from,
      invoice,
      at,
      invoiceAt: about.stated_at || at,
    });
    await keepFile(context, exchange, { name: `${invoice.number}-${status.code}.xml`, bytes: Buffer.from(xml) });
  }
}

function payment(
  code: string,
  report: PaymentReport,
  rates: readonly (Decimal | null)[],
  currency: Row<'currencies'>,
): Due {
  const { parts, date } = report;
  const amounts = rates.flatMap((rate, index) => {
    const minor = parts[index] ?? 0;
    return minor === 0 ? [] : { amount: toFixed(minor, currency.decimals), rate, date };
  });
  return { code, report, amounts, said: verbatim(showAmount(sum(parts), currency)) };
}

function movementsIn(
  source: string,
  rows: readonly { id: number; date: Day; amount_minor: Minor }[],
  sign = 1,
): Movement[] {
  return rows.map(({ id, date, amount_minor }) => ({ source: `${source} ${id}`, date, minor: sign * amount_minor }));
}

/** Answers whether a payment is still to come, being dated ahead. */
async function reportInvoice(context: Context, invoice: Row<'invoices'>): Promise<boolean> {
  const { store, today } = context;
  const { id, kind, supply, vat_on_debits } = invoice;
  const own = await exchangesOf(context, { invoice_id: id, credit_note_id: null });
  const deposit = own.findLast((one) => one.kind === 'invoice');
  const isHeard = own.some((one) => one.direction === 'in' && one.id > (deposit?.id ?? 0));
  const isThere = deposit?.status === 'done' || (deposit?.status === 'sent' && isHeard);
  const nature = { isDeposit: kind === 'deposit', isGoods: supply === 'goods', isOnDebits: vat_on_debits === 1 };
  if (!deposit || !isThere || failedStatuses.includes(invoice.platform_status) || !reportsPayments(nature))
    return false;

  const vat = await store.parts('invoice_vat', 'invoice_id', id);
  const notes = store.from('credit_notes').select('id').where('invoice_id', '=', id);
  const creditVat = await store.from('credit_note_vat').selectAll().where('credit_note_id', 'in', notes).execute();
  const rates = [...new Set(vat.map(({ rate }) => decimal(rate)))];
  const grossOf = (lines: readonly { rate: Decimal; base_minor: Minor; vat_minor: Minor }[]): Minor[] =>
    rates.map((rate) => sum(lines.map((line) => (decimal(line.rate) === rate ? line.base_minor + line.vat_minor : 0))));
  const uses = [
    ...movementsIn('credit', await store.parts('credit_uses', 'invoice_id', id)),
    ...movementsIn('credit', await store.parts('credit_uses', 'from_invoice_id', id), -1),
  ];
  // Credit that is applied and taken back on one day is nothing to tell.
  const credit = [...groupBy(uses, ({ date }) => date)].map(([date, own]) => ({
    source: 'credit',
    date,
    minor: sumOf(own, 'minor'),
  }));
  const movements = [...movementsIn('revenue', await store.parts('revenues', 'invoice_id', id)), ...credit];
  const sent = own.filter((one) => one.kind === 'status' && one.direction === 'out');
  const made = reportsIn(sent);
  // Once it is refused, what was reported can only be taken back.
  const isTold = ({ source, minor }: Movement): boolean =>
    !finalStatuses.includes(invoice.platform_status) || minor < 0 || made.some((report) => report.source === source);
  const past = movements.filter(({ date }) => date <= today);
  const currency = await store.get('currencies', invoice.currency_id);
  const reports = reportsDue({ invoiced: grossOf(vat), credited: grossOf(creditVat) }, past.filter(isTold), made);
  await queueStatuses(
    context,
    deposit,
    sent,
    reports.map((report) => ({
      ...payment(statusCodes.cashed, report, rates, currency),
      settles: invoice.due_minor === 0,
    })),
  );
  return past.length < movements.length;
}

function decisionOn({ status, reason, reason_code }: Row<'bills'>): Due | undefined {
  if (status === 'approved') return { code: statusCodes.approved, amounts: [] };
  if (status !== 'refused') return undefined;
  const code = reason_code || refusalCodes[0];
  return {
    code: statusCodes.refused,
    amounts: [],
    reason: { code, words: reason },
    said: verbatim(`${reason} (${code})`),
  };
}

/** A supplier abroad has no platform to be told through, and nothing follows a refusal. */
async function reportBill(context: Context, bill: Row<'bills'>): Promise<boolean> {
  const { store, today } = context;
  const own = await store.parts('exchanges', 'bill_id', bill.id);
  const received = own.find(({ kind }) => kind === 'bill');
  if (!received || detailOf(received).isInternational || (await isEndedAtPlatform(context, bill))) return false;
  const sent = own.filter(({ direction }) => direction === 'out');
  const decision = decisionOn(bill);
  const told = sent.findLast((one) => isLive(one) && one.code !== statusCodes['payment-sent']);
  const movements = movementsIn('payment', await store.parts('payments', 'bill_id', bill.id));
  const past = movements.filter(({ date }) => date <= today);
  const currency = await store.get('currencies', bill.currency_id);
  const reports = reportsDue({ invoiced: [Math.max(bill.payable_minor, 0)], credited: [] }, past, reportsIn(sent));
  await queueStatuses(context, received, sent, [
    ...(decision && decision.code !== told?.code ? [decision] : []),
    ...reports.map((report) => payment(statusCodes['payment-sent'], report, [null], currency)),
  ]);
  return past.length < movements.length;
}

export type Reported = 'invoices' | 'bills';

export async function changedIds({ store }: Context, table: Reported): Promise<number[]> {
  const changed = store.from(table).select('id').where('to_report', '=', sql.lit(1)).orderBy('id');
  return (await changed.execute()).map(({ id }) => id);
}

/** Queues the statuses that a document's changes call for. */
export async function reportChanges(context: Context, table: Reported, id: number): Promise<void> {
  const { store } = context;
  const isUnfinished = await (table === 'bills'
    ? reportBill(context, await store.get(table, id))
    : reportInvoice(context, await store.get(table, id)));
  await store.derive(table, await store.get(table, id), { to_report: bit(isUnfinished) });
}
