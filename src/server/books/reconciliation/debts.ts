import type { Proposal } from '../../../api/areas/books/reconciliation.ts';
import type { Day } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Minor } from '../../../domain/money.ts';
import { sumOf } from '../../../domain/money.ts';
import { runText } from '../../../i18n/purchases/runs.ts';
import type { Text } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { debtOfBill, openDebts } from '../../purchases/debts.ts';
import type { RunItem } from '../../purchases/runs/items.ts';
import { itemsOfRun, transferId } from '../../purchases/runs/items.ts';
import type { Row } from '../../tables.ts';
import { freeTransactions } from './links.ts';
import { bareNumber, nameWords } from './wording.ts';
/** What one debit could settle: a bill, a claim, a transfer of a run, or all that is left of a run. */
export interface Owed {
  readonly summary: Text;
  /** As the bank would show it, and so below zero but for a refund. */
  readonly amountMinor: Minor;
  /** In another currency than the account's, so that its amount says nothing of a line's but its sign. */
  readonly isForeign?: boolean;
  readonly payee: readonly string[];
  readonly numbers: readonly string[];
  /** Set for all that is left of a run. */
  readonly runDate?: Day;
  readonly isApproved: boolean;
  /** What two lines cannot both have. */
  readonly things: readonly string[];
  readonly match: {
    readonly bill?: number;
    readonly claim?: number;
    readonly run?: number;
    readonly transfer?: number;
  };
}

export interface OwedIndex {
  readonly byAmount: ReadonlyMap<Minor, readonly Owed[]>;
  readonly byNumber: ReadonlyMap<string, readonly Owed[]>;
}

/** The items of a run that no line stands for: those that wait, and those that are booked and free. */
export async function unmatchedItems(
  context: Context,
  run: Row<'payment_runs'>,
): Promise<(RunItem & { transactionId?: number })[]> {
  const payments = context.store.from('payments').select('id').where('run_id', '=', run.id);
  const free = await freeTransactions(context, run.account_id)
    .select(['id', 'payment_id'])
    .where('payment_id', 'in', payments)
    .execute();
  const transactions = new Map(free.map(({ id, payment_id }) => [payment_id, id]));
  return (await itemsOfRun(context, run.id)).flatMap((item) => {
    const transactionId = item.payment && transactions.get(item.payment.id);
    return transactionId || !(item.payment || run.cancelled_on) ? { ...item, transactionId } : [];
  });
}

async function owedInRun(context: Context, run: Row<'payment_runs'>): Promise<Owed[]> {
  const transfers = [...groupBy(await unmatchedItems(context, run), ({ transfer }) => transfer)].map(
    ([transfer, items]): Owed => {
      const [{ name }] = items;
      const labels = items.map(({ label }) => label);
      return {
        summary: runText.settle({ name, label: labels.join(', ') }),
        amountMinor: -sumOf(items, 'amount_minor'),
        payee: nameWords(name),
        numbers: [transferId(run, transfer), ...labels].map(bareNumber),
        isApproved: true,
        things: items.map(({ id, transactionId }) => (transactionId ? `movement ${transactionId}` : `item ${id}`)),
        match: { run: run.id, transfer },
      };
    },
  );
  const [only, another] = transfers;
  if (!another) return only ? [{ ...only, runDate: run.date }] : [];
  const whole = {
    summary: runText.settleRun(run),
    amountMinor: sumOf(transfers, 'amountMinor'),
    ...{ payee: [], numbers: [bareNumber(run.reference)], runDate: run.date, isApproved: true },
    things: transfers.flatMap(({ things }) => things),
    match: { run: run.id },
  };
  return [whole, ...transfers];
}

export async function loadOwed(context: Context, accountId: number, currencyId: number): Promise<OwedIndex> {
  const { store } = context;
  if (!(await context.may('bills.pay'))) return { byAmount: new Map(), byNumber: new Map() };
  const received = await store.from('bills').selectAll().where('status', '=', 'received').orderBy('id').execute();
  const debts = [
    ...(await openDebts(context)),
    ...(await Promise.all(received.map((bill) => debtOfBill(context, bill)))),
  ];
  const owed = debts
    .filter((debt) => debt.bill || debt.currencyId === currencyId)
    .map(
      ({ bill, claim, name, label, dueMinor, currencyId: own }): Owed => ({
        summary: (bill?.status === 'received' ? runText.approveAndSettle : runText.settle)({ label, name }),
        amountMinor: -dueMinor,
        isForeign: own !== currencyId,
        payee: nameWords(name),
        numbers: [label, bill?.reference ?? ''].map(bareNumber).filter(Boolean),
        isApproved: bill?.status !== 'received',
        things: [bill ? `bill ${bill.id}` : label],
        match: bill ? { bill: bill.id } : { claim: claim?.id },
      }),
    );
  const unlinked = freeTransactions(context, accountId)
    .innerJoin('payments', 'payments.id', 'transactions.payment_id')
    .select('run_id')
    .where('run_id', 'is not', null);
  const runs = store
    .from('payment_runs')
    .selectAll()
    .where('account_id', '=', accountId)
    .where((eb) => eb('due_minor', '>', 0).or('id', 'in', unlinked));
  for (const run of await runs.orderBy('id').execute()) owed.push(...(await owedInRun(context, run)));
  const numbered = groupBy(
    owed.flatMap((one) => [...new Set(one.numbers)].map((number) => ({ number, one }))),
    ({ number }) => number,
  );
  return {
    byAmount: groupBy(
      owed.filter(({ isForeign }) => !isForeign),
      ({ amountMinor }) => amountMinor,
    ),
    byNumber: new Map([...numbered].map(([number, own]) => [number, own.map(({ one }) => one)])),
  };
}

/** The part of a match that settles these. A run is always alone. */
export function matchFor(owed: readonly Owed[]): Pick<Proposal['match'], 'bills' | 'claims' | 'run' | 'transfer'> {
  const bills = owed.flatMap(({ match: { bill } }) => (bill ? { bill } : []));
  const claims = owed.flatMap(({ match }) => match.claim ?? []);
  const { run, transfer } = owed[0]?.match ?? {};
  return {
    ...(bills.length > 0 && { bills }),
    ...(claims.length > 0 && { claims }),
    ...(run && { run }),
    ...(transfer && { transfer }),
  };
}
