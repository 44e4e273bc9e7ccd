import type { Day } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Minor } from '../../../domain/money.ts';
import { openStages } from '../../../domain/sales/invoice-status.ts';
import { accountCurrency } from '../../bank/accounts/currency.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import type { OwedIndex } from './debts.ts';
import { loadOwed } from './debts.ts';
import { freeTransactions } from './links.ts';
import { bareNumber, nameWords } from './wording.ts';

export interface OpenInvoice {
  readonly id: number;
  readonly number: string;
  readonly customer_id: number;
  readonly customer: string;
  readonly currency_id: number;
  readonly issue_date: Day;
  readonly due_minor: Minor;
}

/** A transaction that no line stands for, with the invoice that it pays if it is a revenue. */
export interface FreeMovement {
  readonly id: number;
  readonly date: Day;
  readonly amount_minor: Minor;
  readonly description: string;
  readonly reference: string;
  readonly number: string | null;
  readonly customer_id: number | null;
}

export interface Payer {
  readonly words: readonly string[];
  /** Oldest first, in the account's currency. */
  readonly invoices: readonly OpenInvoice[];
  readonly invoicesByAmount: Index<Minor, OpenInvoice>;
}

type Index<Key, Value> = ReadonlyMap<Key, readonly Value[]>;

/** All that the lines of one account could be, indexed so that each line costs a few look-ups. */
export interface Candidates {
  readonly currency: Row<'currencies'>;
  /** Each list of movements is in the order of their dates. */
  readonly movementsByAmount: Index<Minor, FreeMovement>;
  /** These two are by `amountAnd`. */
  readonly movementsByReference: Index<string, FreeMovement>;
  readonly movementsByCustomer: Index<string, FreeMovement>;
  readonly movementsByNumber: Index<string, FreeMovement>;
  readonly invoicesByAmount: Index<Minor, OpenInvoice>;
  readonly invoicesByNumber: Index<string, OpenInvoice>;
  /** By the word of their name that the fewest others have. */
  readonly payersByWord: Index<string, Payer>;
  readonly owed: OwedIndex;
}

export function amountAnd(amountMinor: Minor, other: string | number | null): string {
  return `${amountMinor} ${other}`;
}

function byRarestWord(payers: readonly Payer[]): Index<string, Payer> {
  const uses = groupBy(
    payers.flatMap(({ words }) => words),
    (word) => word,
  );
  const count = (word: string): number => uses.get(word)?.length ?? 0;
  return groupBy(payers, ({ words }) => words.toSorted((a, b) => count(a) - count(b))[0] ?? '');
}

export async function loadCandidates(context: Context, accountId: number): Promise<Candidates> {
  const { store } = context;
  const currency = await accountCurrency(context, accountId);
  const movements = await freeTransactions(context, accountId)
    .leftJoin('revenues', 'revenues.id', 'transactions.revenue_id')
    .leftJoin('invoices', 'invoices.id', 'revenues.invoice_id')
    .select(['transactions.id', 'transactions.date', 'transactions.amount_minor', 'transactions.description'])
    .select(['transactions.reference', 'invoices.number', 'revenues.customer_id'])
    .orderBy('transactions.date')
    .orderBy('transactions.id')
    .execute();
  const invoices = await store
    .from('invoices')
    .innerJoin('contacts', 'contacts.id', 'invoices.customer_id')
    .select(['invoices.id', 'invoices.number', 'customer_id', 'contacts.name as customer', 'invoices.currency_id'])
    .select(['issue_date', 'due_minor'])
    .where('stage', 'in', openStages)
    .orderBy('issue_date')
    .orderBy('invoices.id')
    .execute();
  const payable = invoices.filter(({ currency_id }) => currency_id === currency.id);
  const payers = [...groupBy(payable, ({ customer_id }) => customer_id).values()].map((own) => ({
    words: nameWords(own[0].customer),
    invoices: own,
    invoicesByAmount: groupBy(own, ({ due_minor }) => due_minor),
  }));
  return {
    currency,
    movementsByAmount: groupBy(movements, ({ amount_minor }) => amount_minor),
    movementsByReference: groupBy(movements, (one) => amountAnd(one.amount_minor, bareNumber(one.reference))),
    movementsByCustomer: groupBy(movements, (one) => amountAnd(one.amount_minor, one.customer_id)),
    movementsByNumber: groupBy(movements, ({ number }) => bareNumber(number ?? '')),
    invoicesByAmount: groupBy(payable, ({ due_minor }) => due_minor),
    invoicesByNumber: groupBy(invoices, ({ number }) => bareNumber(number)),
    payersByWord: byRarestWord(payers),
    owed: await loadOwed(context, accountId, currency.id),
  };
}
