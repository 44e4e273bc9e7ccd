import type { Parsed } from '../../../api/index.ts';
import type { Minor } from '../../../domain/money.ts';
import { toFixed } from '../../../domain/money.ts';
import { invalidField, refused } from '../../../domain/problem.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { billRuleText } from '../../../i18n/purchases/bills.ts';
import { runRuleText } from '../../../i18n/purchases/runs.ts';
import { accountCurrency } from '../../bank/accounts/currency.ts';
import type { Context } from '../../core/context.ts';
import { find } from '../../core/lookup.ts';
import { demandPermission } from '../../core/staging.ts';
import { payBill } from '../../purchases/bills/pay.ts';
import { approveBill } from '../../purchases/bills/status.ts';
import { payClaim } from '../../purchases/claims/status.ts';
import { pendingItemOf } from '../../purchases/runs/items.ts';
import { bookItem } from '../../purchases/runs/settle.ts';
import { amountIn } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import { unmatchedItems } from './debts.ts';
import { foreignPart } from './foreign-part.ts';
import type { Line } from './links.ts';

interface Settlement {
  /** What it takes from the account, below zero. */
  readonly accountMinor: Minor;
  /** Set where it is booked already. */
  readonly transactionId?: number | undefined;
  book(): Promise<Row<'payments'>>;
}

type Asked = Pick<Parsed<'statements.match'>, 'bills' | 'claims' | 'run' | 'transfer'>;

export function namesDebts({ bills = [], claims = [], run, transfer }: Asked): boolean {
  return bills.length + claims.length > 0 || run !== undefined || transfer !== undefined;
}

function ofItem(
  context: Context,
  line: Line,
  run: Row<'payment_runs'>,
  item: Row<'run_items'> & { transactionId?: number },
): Settlement {
  if (run.account_id !== line.account_id) throw invalidField('run', runRuleText.otherAccount(run));
  return {
    accountMinor: -item.amount_minor,
    transactionId: item.transactionId,
    book: () => bookItem(context, run, item, line.date),
  };
}

async function ofRun(context: Context, line: Line, { run: key, transfer }: Asked): Promise<Settlement[]> {
  if (key === undefined && transfer !== undefined) throw invalidField('run', validationText.required);
  if (key === undefined) return [];
  const run = await find(context, 'payment_runs', key, { field: 'run' });
  const items = (await unmatchedItems(context, run)).filter((item) => item.transfer === (transfer ?? item.transfer));
  if (items.length === 0)
    throw refused(
      'already-matched',
      validationText.field({ field: run.reference, reason: runRuleText.nothingLeft(run) }),
    );
  return items.map((item) => ofItem(context, line, run, item));
}

/** What is in a run is settled as that run's transfer. */
async function inRun(
  context: Context,
  line: Line,
  column: 'bill_id' | 'claim_id',
  id: number,
): Promise<Settlement | undefined> {
  const item = await pendingItemOf(context, column, id);
  return item && ofItem(context, line, await context.store.get('payment_runs', item.run_id), item);
}

/** Alone, a bill is paid what the line leaves, up to what is due. */
async function ofBill(
  context: Context,
  line: Line,
  wanted: NonNullable<Asked['bills']>[number],
  field: string,
  leftMinor?: Minor,
): Promise<Settlement> {
  const { store } = context;
  const { id, status } = await find(context, 'bills', wanted.bill, { field });
  if (status === 'received') {
    await demandPermission(context, 'bills.approve');
    await approveBill(context, await store.get('bills', id));
  }
  const bill = await store.get('bills', id);
  const settled = await inRun(context, line, 'bill_id', id);
  if (settled) return settled;
  const [currency, own] = [
    await store.get('currencies', bill.currency_id),
    await accountCurrency(context, line.account_id),
  ];
  const sign = Math.sign(bill.due_minor);
  const brought = leftMinor && Math.sign(-leftMinor) === sign ? Math.abs(leftMinor) : undefined;
  const isForeign = currency.id !== own.id;
  if (isForeign && !brought) throw invalidField(field, runRuleText.foreignAlone);
  let minor = Math.min(Math.abs(bill.due_minor), brought ?? Infinity);
  if (wanted.amount !== undefined) minor = amountIn(currency, field, wanted.amount);
  else if (isForeign) minor = await foreignPart(context, line, brought ?? 0, bill);
  const accountMinor = isForeign ? (brought ?? 0) : minor;
  const fields = {
    date: line.date,
    account: String(line.account_id),
    amount: toFixed(minor, currency.decimals),
    accountAmount: toFixed(accountMinor, own.decimals),
  };
  if (bill.due_minor === 0) throw refused('bill-paid', billRuleText.alreadyPaid(bill));
  return {
    accountMinor: -sign * accountMinor,
    book: async () => payBill(context, await store.get('bills', id), fields),
  };
}

async function ofClaim(context: Context, line: Line, key: string, field: string): Promise<Settlement> {
  await demandPermission(context, 'claims.pay');
  const { id, amount_minor } = await find(context, 'claims', key, { field });
  if (!(await accountCurrency(context, line.account_id)).is_default)
    throw invalidField(field, runRuleText.foreignAlone);
  const book = async (): Promise<Row<'payments'>> =>
    payClaim(context, await context.store.get('claims', id), { date: line.date, account: String(line.account_id) });
  return (await inRun(context, line, 'claim_id', id)) ?? { accountMinor: -amount_minor, book };
}

/** What a line pays of what the firm owes. `leftMinor` is the part of it that nothing else explains. */
export async function debtsOf(context: Context, line: Line, asked: Asked, leftMinor: Minor): Promise<Settlement[]> {
  if (!namesDebts(asked)) return [];
  await demandPermission(context, 'bills.pay');
  const { bills = [], claims = [] } = asked;
  const settlements = await ofRun(context, line, asked);
  const isAlone = settlements.length + claims.length === 0 && bills.length === 1;
  for (const [index, wanted] of bills.entries())
    settlements.push(await ofBill(context, line, wanted, `bills.${index}`, isAlone ? leftMinor : undefined));
  for (const [index, key] of claims.entries()) settlements.push(await ofClaim(context, line, key, `claims.${index}`));
  return settlements;
}
