import type { Accounts, LedgerAccount } from '../../../domain/books/accounts.ts';
import { accountNamer, accountsOf, isFixedAsset } from '../../../domain/books/accounts.ts';
import type { Posting } from '../../../domain/books/journal.ts';
import { type Minor, toFixed } from '../../../domain/money.ts';
import { isOtherIncome } from '../../../domain/purchases/payments.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import { labelOf } from '../../tables.ts';
import { type Home, loadHome } from '../reports/home.ts';

/** The company's reference data as a journal names it, all in memory since each entry looks some up. */
export interface Chart {
  readonly home: Row<'currencies'>;
  readonly accounts: Accounts;
  readonly banks: readonly Row<'accounts'>[];
  /** Whether any tax has an account of its own. */
  readonly splitsVat: boolean;
  isSupplier(contactId: number): boolean;
  isIncome(categoryId: number): boolean;
  bankJournal(accountId: number): LedgerAccount;
  /** Where the VAT of a cost is deducted. */
  deductible(categoryId: number | null): LedgerAccount;
  customer(id: number): LedgerAccount;
  person(userId: number): LedgerAccount;
  contactName(id: number | null): string;
  category(id: number, usual: LedgerAccount): LedgerAccount;
  vat(taxId: number | null): LedgerAccount;
  /** On a bank account: `amountMinor` in its currency, worth `homeMinor`. */
  bankPosting(accountId: number, amountMinor: Minor, homeMinor: Minor): Posting;
  readonly toHome: Home['worth'];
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

export async function readChart(context: Context): Promise<Chart> {
  const { store } = context;
  const { currency: home, currencyOf: currency, worth } = await loadHome(context);
  const banks = await store.from('accounts').selectAll().orderBy('id').execute();
  const bank = byId(banks);
  const contact = byId(await store.from('contacts').select(['id', 'number', 'name', 'kind']).execute());
  const user = byId(await store.from('users').select(['id', 'username', 'firstname', 'lastname']).execute());
  const categories = await store.from('categories').selectAll().orderBy('id').execute();
  const category = byId(categories);
  const taxes = await store.from('taxes').selectAll().orderBy('id').execute();
  const tax = byId(taxes);
  const accounts = accountsOf(context.company.ledger_accounts);
  const named = accountNamer([
    ...Object.values(accounts),
    ...[...banks, ...categories, ...taxes].map(({ account_code: code, name }) => ({ code, name })),
  ]);
  const coded = ({ account_code: code, name }: Row<'categories' | 'taxes'>, usual: LedgerAccount): LedgerAccount =>
    code ? named({ code, name }) : usual;
  const foreign: Chart['foreign'] = (amountMinor, id) =>
    id === home.id ? undefined : { amount: toFixed(amountMinor, currency(id).decimals), currency: currency(id).code };
  return {
    home,
    banks,
    foreign,
    accounts,
    splitsVat: taxes.some(({ account_code }) => account_code !== ''),
    isSupplier: (id) => contact(id).kind === 'supplier',
    isIncome: (id) => isOtherIncome(category(id)),
    bankJournal: (id) => ({ code: id === banks[0]?.id ? 'BQ' : `BQ${id}`, name: bank(id).name }),
    deductible: (id) =>
      id !== null && isFixedAsset(category(id).account_code) ? accounts.vatOnAssets : accounts.vatDeductible,
    customer: (id) => ({ code: contact(id).number, name: contact(id).name }),
    person: (id) => ({ code: user(id).username, name: labelOf('users', user(id)) }),
    contactName: (id) => (id === null ? '' : contact(id).name),
    category: (id, usual) => coded(category(id), usual),
    vat: (id) => (id === null ? accounts.vatCollected : coded(tax(id), accounts.vatCollected)),
    bankPosting: (id, amountMinor, homeMinor) => {
      const { account_code, name, currency_id } = bank(id);
      const account = named({ code: account_code || `512${String(id).padStart(3, '0')}`, name });
      return { account, amountMinor: homeMinor, foreign: foreign(amountMinor, currency_id) };
    },
    toHome: worth,
  };
}
