import { type LedgerAccount, type Posting, usualAccounts } from '../../../domain/books/journal.ts';
import { convert, type Decimal, type Minor, toFixed } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import { defaultCurrency, exchangeOf } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import { labelOf } from '../../tables.ts';

/** The company's reference data as a journal names it, all in memory since each entry looks some up. */
export interface Chart {
  readonly home: Row<'currencies'>;
  readonly banks: readonly Row<'accounts'>[];
  customer(id: number): LedgerAccount;
  person(userId: number): LedgerAccount;
  contactName(id: number | null): string;
  category(id: number, usual: LedgerAccount): LedgerAccount;
  vat(taxId: number | null): LedgerAccount;
  /** On a bank account: `amountMinor` in its currency, worth `homeMinor`. */
  bankPosting(accountId: number, amountMinor: Minor, homeMinor: Minor): Posting;
  /** At today's rate unless one is given. */
  toHome(amountMinor: Minor, currencyId: number, rate?: Decimal): Minor;
  foreign(amountMinor: Minor, currencyId: number): Posting['foreign'];
}

function byId<T extends { id: number }>(rows: readonly T[]): (id: number) => T {
  const index = new Map(rows.map((row) => [row.id, row]));
  return (id) => {
    const row = index.get(id);
    if (!row) throw new Error(`The journal refers to a missing row ${id}`);
    return row;
  };
}

/** The usual account keeps its own name, since several categories or taxes may share it. */
function coded({ account_code, name }: { account_code: string; name: string }, usual: LedgerAccount): LedgerAccount {
  return account_code && account_code !== usual.code ? { code: account_code, name } : usual;
}

export async function readChart(context: Context): Promise<Chart> {
  const { store } = context;
  const home = await defaultCurrency(context);
  const banks = await store.from('accounts').selectAll().orderBy('id').execute();
  const bank = byId(banks);
  const currency = byId(await store.from('currencies').selectAll().execute());
  const contact = byId(await store.from('contacts').select(['id', 'number', 'name']).execute());
  const user = byId(await store.from('users').select(['id', 'username', 'firstname', 'lastname']).execute());
  const category = byId(await store.from('categories').selectAll().execute());
  const tax = byId(await store.from('taxes').selectAll().execute());
  const foreign: Chart['foreign'] = (amountMinor, id) =>
    id === home.id ? undefined : { amount: toFixed(amountMinor, currency(id).decimals), currency: currency(id).code };
  return {
    home,
    banks,
    foreign,
    customer: (id) => ({ code: contact(id).number, name: contact(id).name }),
    person: (id) => ({ code: user(id).username, name: labelOf('users', user(id)) }),
    contactName: (id) => (id === null ? '' : contact(id).name),
    category: (id, usual) => coded(category(id), usual),
    vat: (id) => (id === null ? usualAccounts.vatCollected : coded(tax(id), usualAccounts.vatCollected)),
    bankPosting: (id, amountMinor, homeMinor) => {
      const { account_code, name, currency_id } = bank(id);
      const account = { code: account_code || `512${String(id).padStart(3, '0')}`, name };
      return { account, amountMinor: homeMinor, foreign: foreign(amountMinor, currency_id) };
    },
    toHome: (amountMinor, id, rate) =>
      id === home.id ? amountMinor : convert(amountMinor, exchangeOf(currency(id), rate), exchangeOf(home)),
  };
}
