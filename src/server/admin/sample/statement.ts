import type { InvoiceRow } from '../../../api/areas/sales/invoices.ts';
import { addDays, type Day, latest } from '../../../domain/calendar.ts';
import { decimal, exact, toFixed } from '../../../domain/money.ts';
import { fold } from '../../../domain/plain-text.ts';
import { withFingerprints } from '../../../formats/bank/fingerprints.ts';
import type { Movement } from '../../../formats/bank/statement.ts';
import { addStatement } from '../../books/reconciliation/import.ts';
import { matchLine } from '../../books/reconciliation/match.ts';
import { chooseAccount } from '../../reference/choices.ts';
import type { Stage } from './stage.ts';

const STATEMENT_DAYS = 30;
const BANK_FEE = '25';
const ACCOUNT_FEE = 'Frais de tenue de compte';
const BOOKED_LEFT_OPEN = 2;

function bankLine(date: Day, amount: string | number, words: string): Movement {
  const label = fold(words).toUpperCase();
  return { date, amount: decimal(amount), label, counterparty: '', reference: '', bankId: '' };
}

/** Payments that only the bank knows of yet: one that quotes its invoice, one that does not, and one less a fee. */
function receipts({ today }: Stage, [quoted, unquoted, short]: readonly InvoiceRow[]): Movement[] {
  const from = (invoice: InvoiceRow, daysAgo: number, fee: string, quote: string): Movement =>
    bankLine(
      latest(addDays(today, -daysAgo), invoice.issuedate),
      decimal(exact(invoice.amountDue).minus(fee)),
      `VIR SEPA ${invoice.customer.label} ${quote}`.trim(),
    );
  return [
    quoted && from(quoted, 1, '0', quoted.invoiceNumber),
    unquoted && from(unquoted, 2, '0', ''),
    short && from(short, 3, BANK_FEE, short.invoiceNumber),
  ].filter((line) => line !== undefined);
}

/** The last month at the bank, reconciled up to its last few lines. */
export async function playStatement(stage: Stage): Promise<void> {
  const { today } = stage;
  const context = await stage.contextOn(today);
  const { store } = context;
  const account = await chooseAccount(context, undefined);
  const { decimals } = await store.get('currencies', account.currency_id);
  const booked = await store
    .from('transactions')
    .selectAll()
    .where('account_id', '=', account.id)
    .where('date', '>', addDays(today, -STATEMENT_DAYS))
    .orderBy('date')
    .orderBy('id')
    .execute();
  const open = await stage.call(today, 'invoices.list', { open: true, sort_by: 'issuedate', sort_dir: 'DESC' });
  const lines = [
    ...booked.map(({ date, amount_minor, description }) =>
      bankLine(date, toFixed(amount_minor, decimals), `${amount_minor > 0 ? 'VIR SEPA' : 'PRLV'} ${description}`),
    ),
    ...receipts(
      stage,
      open.rows.filter(({ currency, amountPaid }) => currency.value === account.currency_id && amountPaid === 0),
    ),
    bankLine(addDays(today, -4), '-4.20', 'CB Café des Exemples'),
    bankLine(addDays(today, -4), '-4.20', 'CB Café des Exemples'),
    bankLine(addDays(today, -6), '-12.90', ACCOUNT_FEE),
    bankLine(addDays(today, -9), '-64', 'PRLV Abonnement Exemple'),
    { ...bankLine(addDays(today, -8), '64', 'Annulation PRLV Abonnement Exemple'), isReversal: true },
  ];
  await addStatement(context, account, { lines: withFingerprints(lines, 'table'), withdrawn: [], notices: [] });
  await stage.call(today, 'bankRules.create', { contains: ACCOUNT_FEE, category: 'COSTS' });

  const stored = await store.from('statement_lines').selectAll().orderBy('id').execute();
  for (const [index, { id }] of booked.slice(0, -BOOKED_LEFT_OPEN).entries()) {
    const line = stored[index];
    if (line) await matchLine(context, line, { transactions: [String(id)] });
  }
}
