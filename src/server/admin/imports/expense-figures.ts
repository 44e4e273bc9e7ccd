import { type Decimal, decimal, exact, roundToMinor, toFixed } from '../../../domain/money.ts';
import { invalid, invalidField } from '../../../domain/problem.ts';
import { vatWithin } from '../../../domain/purchases/included-vat.ts';
import type { Reading } from '../../../formats/table/columns.ts';
import type { expenseColumns } from '../../../formats/table/record-columns/expenses.ts';
import { areMostlyNegative } from '../../../formats/table/signs.ts';
import { importRuleText } from '../../../i18n/admin/import-rules.ts';
import type { Job } from './job.ts';
import { isBareVat, rateGiving, ratesOf } from './vat-cells.ts';

export type ExpensesJob = Job<typeof expenseColumns>;
export type ExpenseValues = ExpensesJob['rows'][number]['values'];

type Written = Pick<ExpenseValues, 'amount' | 'vat' | 'accountAmount' | 'direction' | 'net' | 'vatRate'>;

/** Positive for spending, and negative for a refund. */
interface Figures {
  readonly amount: Decimal;
  readonly vat: Decimal | undefined;
  readonly accountAmount: Decimal | undefined;
}

const MAX_RATE = 100;

const unsigned = (figure: Decimal): Decimal => figure.replace('-', '');

/** In a column of ticks, a blank says no. */
export function isUnpaid({ headers }: Pick<ExpensesJob, 'headers'>, { status, isPaid }: ExpenseValues): boolean {
  return status === 'ignored' || (headers.isPaid !== undefined && (isPaid ?? status) !== 'booked');
}

/** Whether the file writes spending with a minus. Only a column of directions, or the person, can say that it does. */
function isSpendingNegative({ rows, headers }: ExpensesJob, spending: Reading['spending']): boolean {
  if (spending) return spending === 'negative';
  const spent = rows.filter(({ values }) => values.direction !== 'credit' && !isUnpaid({ headers }, values));
  const amounts = spent.map(({ values }) => values.amount);
  if (headers.direction) return areMostlyNegative(amounts);
  const negatives = spent.filter(({ values }) => values.amount.startsWith('-'));
  if (
    !negatives[0] ||
    negatives.length * 2 < spent.length ||
    (negatives.length * 2 === spent.length && !amounts[0]?.startsWith('-'))
  )
    return false;
  throw invalid(importRuleText.negativeExpenses({ line: negatives[0].line }), 'doubtful-signs');
}

/** Under a bare `TVA`, figures that are all rates of the company, and not all the VAT of their rows, may well be rates. */
function isVatRate({ rows, headers, mapped }: ExpensesJob, rates: readonly Decimal[]): boolean {
  if (!isBareVat(headers.vat) || mapped.has('vat') || headers.vatRate) return false;
  const taxed = rows.filter(({ values }) => (values.vat ?? '0') !== '0');
  if (!taxed.every(({ values }) => rates.includes(values.vat ?? ''))) return false;
  const odd = taxed.find(({ values: { amount, net, vat = '0' } }) =>
    net ? !exact(net).plus(vat).eq(amount) : !rateGiving(decimal(exact(unsigned(amount)).minus(vat)), vat, rates),
  );
  if (!odd) return false;
  const { amount, net, vat = '0' } = odd.values;
  if (net && rateGiving(net, decimal(exact(amount).minus(net)), [vat]) === vat) return true;
  throw invalid(
    importRuleText.vatOrRate({ column: headers.vat ?? '', line: odd.line, value: vat, amount }),
    'doubtful-columns',
  );
}

/** Answers a row's figures as the form takes them, whichever way the file gives its signs and its VAT. */
export async function expenseFigures(
  job: ExpensesJob,
  spending: Reading['spending'],
): Promise<(written: Written, decimals: number) => Figures> {
  const rates = await ratesOf(job.context);
  const isFlipped = isSpendingNegative(job, spending);
  const holdsRates = isVatRate(job, rates);

  function vatOf({ amount, net, vat, vatRate }: Written, decimals: number): Decimal | undefined {
    if (vat !== undefined && !holdsRates) return vat;
    const rate = holdsRates ? vat : vatRate;
    if (net !== undefined) return decimal(exact(unsigned(amount)).minus(unsigned(net)));
    if (rate === undefined) return undefined;
    // A spreadsheet saves 20% as 0.2 once it has lost its format.
    const isFraction = rate !== '0' && exact(rate).lt(1) && !rates.includes(rate);
    if (isFraction || exact(rate).gt(MAX_RATE))
      throw invalidField('vatRate', importRuleText.notVatRate({ value: rate }));
    return toFixed(vatWithin(roundToMinor(exact(unsigned(amount)), decimals), rate), decimals);
  }

  return (written, decimals) => {
    const { amount, direction, vat: stated } = written;
    const isRefund = direction === 'credit' || amount.startsWith('-') !== isFlipped;
    if (isRefund && !direction) job.context.notify('refund', importRuleText.readAsRefund({ amount }));
    const signed = (figure: Decimal): Decimal =>
      isRefund && figure !== '0' ? `-${unsigned(figure)}` : unsigned(figure);
    const vat = vatOf(written, decimals);
    if (vat?.startsWith('-') && (vat !== stated || !amount.startsWith('-')))
      throw invalidField(vat === stated ? 'vat' : 'net', importRuleText.vatAgainstAmount);
    return {
      amount: signed(amount),
      vat: vat && signed(vat),
      accountAmount: written.accountAmount && signed(written.accountAmount),
    };
  };
}
