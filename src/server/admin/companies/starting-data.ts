import { ACCOUNTANT, defaultRoles, SUPERADMIN } from '../../../api/core/endpoint.ts';
import type { Conventions } from '../../../api/set-up.ts';
import { SALARIES_ACCOUNT, withAccountCodes } from '../../../domain/books/accounts.ts';
import type { Day } from '../../../domain/calendar.ts';
import { isFrance } from '../../../domain/countries.ts';
import { seriesNames } from '../../../domain/documents/numbering.ts';
import { figuresIn } from '../../../domain/documents/other-language.ts';
import { defaultVatCategory } from '../../../domain/documents/totals.ts';
import { FRENCH_MILEAGE_RATE } from '../../../domain/purchases/claims.ts';
import { roleDescriptions, startingText } from '../../../i18n/admin/starting-data.ts';
import { type Language, type Translate, translator } from '../../../i18n/text.ts';
import { storeMonthsUpTo } from '../../books/closed/store.ts';
import { nowSeconds } from '../../core/clock.ts';
import { type Having, Store } from '../../core/store.ts';
import type { Transaction } from '../../db/database.ts';
import { systemContext } from '../../jobs/system-actor.ts';
import { addDefaultTemplates } from '../../mail/templates/defaults.ts';
import { grantDefaults } from '../../people/permissions/catalogue.ts';
import { addFrenchHolidays } from '../../reference/holidays/handlers.ts';
import type { Changes, NewRow, RecordTable, Row } from '../../tables.ts';
import { searchOf } from '../../tables.ts';
import { proposals } from './conventions.ts';
import { addSpareCategories } from './french-categories.ts';
import { addUntaxed } from './french-taxes.ts';

export interface Founding {
  readonly name: string;
  readonly language: Language;
  /** An ISO 4217 code. */
  readonly currency: string;
  readonly today: Day;
  /** Who the audit log names. */
  readonly username: string;
  readonly conventions?: Conventions | undefined;
  /** It holds the installation's superadmin. */
  readonly isFirst?: boolean;
  readonly columns: Changes<'companies'>;
}

const FRENCH_VAT_RATES = ['20', '10', '5.5', '2.1', '0'];
const HOLIDAY_YEARS = { back: 2, ahead: 10 };
const quietly = { audited: false };

function currencyColumns(code: string, language: Language): NewRow<'currencies'> {
  const format = new Intl.NumberFormat('en', { style: 'currency', currency: code, currencyDisplay: 'narrowSymbol' });
  const name = new Intl.DisplayNames(language, { type: 'currency' }).of(code) ?? code;
  return {
    name: name.charAt(0).toUpperCase() + name.slice(1).replace(/[^\p{L} '’-]/gu, ''),
    code,
    rate: '1',
    decimals: format.resolvedOptions().maximumFractionDigits ?? 2,
    symbol: format.formatToParts(1).find((part) => part.type === 'currency')?.value ?? code,
    is_default: 1,
    symbol_position: figuresIn[language].symbolPosition,
    decimal_mark: figuresIn[language].decimalMark,
    thousand_separator: figuresIn[language].thousandSeparator,
  };
}

function insertCompany({ db }: Transaction, founding: Founding): Promise<Row<'companies'>> {
  const { name, language, today, conventions = 'standard' } = founding;
  const t = translator(language);
  const now = nowSeconds();
  const frenchTerms = {
    late_payment_terms: t(startingText.latePayment),
    recovery_fee_terms: t(startingText.recoveryFee),
    early_payment_terms: t(startingText.earlyPayment),
    vat_on_debits_terms: t(startingText.vatOnDebits),
  };
  const columns = {
    item_name: t(startingText.item),
    price_name: t(startingText.price),
    quantity_name: t(startingText.quantity),
    year_start: `${today.slice(0, 4)}-01-01`,
    year_end: `${today.slice(0, 4)}-12-31`,
    ...(isFrance(founding.columns.country ?? '') && frenchTerms),
    ...proposals[conventions].columns,
    ...founding.columns,
    name,
    language,
  };
  const stamps = { version: 1, created: now, updated: now, search: searchOf('companies', columns) };
  return db
    .insertInto('companies')
    .values({ ...columns, ...stamps })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** A record that a company starts with, and may then rename or delete. */
interface Default {
  /** The first format whose companies started with it. An upgrade from an earlier one adds it, and no other does. */
  readonly since: number;
  addTo(store: Store): Promise<void>;
}

/** Where the company has made its own with the same `key`, that one stands. */
function given<T extends RecordTable>(since: number, table: T, key: keyof NewRow<T>, values: NewRow<T>): Default {
  const addTo = async (store: Store): Promise<void> => {
    const own = await store.rows(table, { [key]: values[key] } as Having<T>);
    if (own.length === 0) await store.insert(table, values, quietly);
  };
  return { since, addTo };
}

/** The French scale is in euros. */
async function addMileageRate(store: Store): Promise<void> {
  if ((await store.rows('currencies', { is_default: 1, code: 'EUR' })).length === 0) return;
  const company = await store.get('companies', store.scope.companyId);
  await store.derive('companies', company, { mileage_rate: FRENCH_MILEAGE_RATE });
}

async function addRoles(store: Store, t: Translate, names: readonly (keyof typeof roleDescriptions)[]): Promise<void> {
  const roles: Row<'roles'>[] = [];
  for (const name of names) {
    if ((await store.rows('roles', { name })).length > 0) continue;
    roles.push(await store.insert('roles', { name, description: t(roleDescriptions[name]) }, quietly));
  }
  await grantDefaults(store.transaction, roles);
}

/** Claims that were booked with the salaries stay there, or their repayments would go to another account. */
async function keepClaimsAccount(store: Store): Promise<void> {
  const company = await store.get('companies', store.scope.companyId);
  if (/\bstaff=/.test(company.ledger_accounts)) return;
  if (!(await store.from('claims').select('id').where('booked_on', 'is not', null).limit(1).executeTakeFirst())) return;
  const ledger_accounts = withAccountCodes(company.ledger_accounts, { staff: SALARIES_ACCOUNT });
  await store.derive('companies', company, { ledger_accounts });
}

function defaultsOf({ language, country }: Row<'companies'>): Default[] {
  const t = translator(language);
  const vat = (rate: string): NewRow<'taxes'> => ({
    name: t(startingText.vat({ rate: language === 'fr' ? rate.replace('.', ',') : rate })),
    rate,
    category: defaultVatCategory(rate),
  });
  const sales = { reference: 'SALES', name: t(startingText.sales), type: 'credit', color: '#2da44e' } as const;
  const costs = { reference: 'COSTS', name: t(startingText.costs), type: 'debit', color: '#cf222e' } as const;
  return [
    ...Object.entries(startingText.paymentMethods).map(([iso, name]) =>
      given(2, 'payment_methods', 'name', { iso, name: t(name) }),
    ),
    given(2, 'categories', 'reference', sales),
    given(2, 'categories', 'reference', costs),
    ...(isFrance(country) ? FRENCH_VAT_RATES.map((rate) => given(2, 'taxes', 'name', vat(rate))) : []),
    ...(isFrance(country) ? [{ since: 11, addTo: (store: Store) => addUntaxed(store, t) }] : []),
    ...(isFrance(country) ? [{ since: 15, addTo: (store: Store) => addSpareCategories(store, t) }] : []),
    ...(isFrance(country) ? [{ since: 13, addTo: addMileageRate }] : []),
    { since: 19, addTo: (store) => addRoles(store, t, [ACCOUNTANT]) },
    { since: 19, addTo: keepClaimsAccount },
  ];
}

/** The series, mail templates and defaults that a company lacks. `from` is the format that it had, or 0 if it is new. */
async function addStartingData(
  store: Store,
  company: Row<'companies'>,
  from: number,
  conventions: Conventions = 'standard',
): Promise<void> {
  const { prefixes } = proposals[conventions];
  const held = (await store.rows('series', {})).map(({ name }) => name);
  for (const name of seriesNames.filter((one) => !held.includes(one)))
    await store.insert('series', { name, number_prefix: prefixes[name], number_digit: 5, next_number: 1 }, quietly);
  await addDefaultTemplates(store, translator(company.language));
  for (const { since, addTo } of defaultsOf(company)) if (since > from) await addTo(store);
}

/** What follows from the answers given at the founding, and from its date. */
async function addOpeningData(store: Store, founding: Founding): Promise<void> {
  const currency = await store.insert('currencies', currencyColumns(founding.currency, founding.language), quietly);
  const account = {
    name: translator(founding.language)(startingText.account),
    number: founding.columns.iban,
    currency_id: currency.id,
    opening_minor: 0,
    balance_minor: 0,
    is_default: 1,
  } as const;
  await store.insert('accounts', account, quietly);
  if (!isFrance(founding.columns.country ?? '')) return;
  const year = Number(founding.today.slice(0, 4));
  for (let offset = -HOLIDAY_YEARS.back; offset <= HOLIDAY_YEARS.ahead; offset += 1)
    await addFrenchHolidays(store, year + offset, quietly);
}

/** Ends an upgrade. None of it is audited, as at a founding. */
export async function topUpCompanies(transaction: Transaction, from: number): Promise<void> {
  for (const company of await transaction.db.selectFrom('companies').selectAll().orderBy('id').execute()) {
    const store = new Store(transaction, { companyId: company.id, username: '', lockedMonth: null });
    await addStartingData(store, company, from);
    if (!company.locked_month) continue;
    const context = await systemContext(transaction, { database: { file: '' } }, company.id);
    // Books that lack a row must still open: the next lock stores what is left. The database's own errors have a code.
    await storeMonthsUpTo(context, company.locked_month).catch((error) => error.code && Promise.reject(error));
  }
}

/** A company with all that its first invoice needs, and its built-in roles. It has no user yet. */
export async function foundCompany(
  transaction: Transaction,
  founding: Founding,
): Promise<{ company: Row<'companies'>; store: Store }> {
  const company = await insertCompany(transaction, founding);
  const store = new Store(transaction, { companyId: company.id, username: founding.username, lockedMonth: null });
  await addOpeningData(store, founding);
  // Before the rest, so that these keep the ids that programs know them by.
  await addRoles(store, translator(founding.language), founding.isFirst ? [...defaultRoles, SUPERADMIN] : defaultRoles);
  await addStartingData(store, company, 0, founding.conventions);
  return { company, store };
}
