import type { Parsed } from '../../../api/index.ts';
import type { Decimal, Minor } from '../../../domain/money.ts';
import { exact, toFixed } from '../../../domain/money.ts';
import { pick } from '../../../domain/pick.ts';
import { invalidField, refused } from '../../../domain/problem.ts';
import { signOf } from '../../../domain/purchases/bills.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { billRuleText } from '../../../i18n/purchases/bills.ts';
import type { Context } from '../../core/context.ts';
import { whereGiven } from '../../core/listing.ts';
import { find } from '../../core/lookup.ts';
import { bit } from '../../db/columns.ts';
import { fileFor } from '../../files/attachments.ts';
import { chooseCategory, chooseCurrency } from '../../reference/choices.ts';
import { checkBankDetails } from '../../reference/settings/bank-details.ts';
import type { Changes, Row } from '../../tables.ts';
import { purchaseCurrencyOf } from '../../work/agreements/deal.ts';
import { refuseInRun } from '../runs/items.ts';
import { addBill } from './add.ts';
import { amountColumns, storeFigures, typedFigures } from './figures.ts';
import { chooseProvider, dueDateFor } from './suppliers.ts';
import { refuseTwin } from './twins.ts';

type Bill = Row<'bills'>;
type Fields = Partial<Parsed<'bills.create'>>;

async function correctedBy(
  context: Context,
  key: string,
  credit: Pick<Bill, 'kind' | 'supplier_id' | 'currency_id'>,
): Promise<Bill> {
  if (credit.kind !== 'credit') throw invalidField('corrects', billRuleText.onlyCredits);
  const bill = await find(context, 'bills', key, {
    field: 'corrects',
    having: { supplier_id: credit.supplier_id, kind: 'bill' },
  });
  if (bill.currency_id !== credit.currency_id) throw invalidField('corrects', billRuleText.correctsOther);
  return bill;
}

/** What may change at any time. */
async function plainColumns(context: Context, fields: Fields, row?: Bill): Promise<Changes<'bills'>> {
  const { category, iban } = fields;
  if (iban) await checkBankDetails({ iban }, row);
  return {
    due_date: fields.duedate ?? undefined,
    category_id: category
      ? (await chooseCategory(context, 'debit', category, { current: row?.category_id })).id
      : undefined,
    order_number: fields.orderNumber,
    reference: fields.reference,
    goods: bit(fields.goods),
    vat_on_debits: bit(fields.vatOnDebits),
    notes: fields.notes,
    attachment: await fileFor(context, fields.attachment, { current: row?.attachment }),
    ...(iban !== undefined && iban !== row?.iban && { iban, bic: '', iban_confirmed_by: null }),
  };
}

async function agreementOf(context: Context, key: Fields['agreement']): Promise<Row<'agreements'> | undefined> {
  return key ? find(context, 'agreements', key, { field: 'agreement' }) : undefined;
}

/** The one tax that the supplier's services are bought at, if they agree. */
async function supplierTax({ store }: Context, supplierId: number, agreementId?: number): Promise<string | undefined> {
  const agreements = whereGiven(store.from('agreements'), { id: agreementId, supplier_id: supplierId }).select('id');
  const [only, other] = await store
    .from('services')
    .select('supplier_tax_id')
    .distinct()
    .where('agreement_id', 'in', agreements)
    .execute();
  return other ? undefined : only?.supplier_tax_id?.toString();
}

export async function createBill(context: Context, fields: Parsed<'bills.create'>): Promise<Bill> {
  const { number, date = context.today, kind = fields.corrects ? 'credit' : 'bill' } = fields;
  const supplier = await chooseProvider(context, fields.supplier);
  await refuseTwin(context, { supplier_id: supplier.id, kind, number, date });
  const agreement = await agreementOf(context, fields.agreement);
  const agreed = agreement?.supplier_id === supplier.id ? purchaseCurrencyOf(agreement) : undefined;
  const currency = await chooseCurrency(context, fields.currency, { usual: agreed ?? supplier.currency_id });
  const defaultTax = await supplierTax(context, supplier.id, agreement?.id);
  if (fields.duedate && fields.duedate < date) throw invalidField('duedate', validationText.before({ day: date }));
  return addBill(context, {
    supplier,
    currency,
    figures: await typedFigures(context, fields, currency, { kept: [], defaultTax }),
    corrects: fields.corrects
      ? await correctedBy(context, fields.corrects, { kind, supplier_id: supplier.id, currency_id: currency.id })
      : undefined,
    work: { agreementId: agreement?.id, month: fields.month ?? undefined, quoted: [fields.orderNumber ?? ''] },
    columns: { ...(await plainColumns(context, fields)), kind, number, date },
  });
}

/** The fields that say what the supplier billed, less those that are only sent back as they were read. */
async function restated(
  context: Context,
  fields: Fields,
  row: Bill,
  lines: readonly Row<'bill_lines'>[],
): Promise<Fields> {
  const { decimals } = await context.store.get('currencies', row.currency_id);
  const differs = (typed: Decimal | null | undefined, minor: Minor): boolean =>
    typeof typed === 'string' && !exact(typed).eq(toFixed(signOf(row.kind) * minor, decimals));
  const isSameLine = (
    { name = '', quantity = '1', price = '0', tax }: NonNullable<Fields['services']>[number],
    index: number,
  ): boolean => {
    const line = lines[index];
    const isSameName = name === line?.name || line?.name === '';
    return (
      isSameName &&
      exact(quantity).eq(line.quantity) &&
      exact(price).eq(line.price) &&
      (tax ?? null) === (line.tax_id?.toString() ?? null)
    );
  };
  const { services, supplier, currency } = fields;
  const changed = {
    kind: (fields.kind ?? row.kind) !== row.kind,
    supplier: (await chooseProvider(context, supplier, row.supplier_id)).id !== row.supplier_id,
    number: (fields.number ?? row.number) !== row.number,
    date: (fields.date ?? row.date) !== row.date,
    currency: (await chooseCurrency(context, currency, { current: row.currency_id })).id !== row.currency_id,
    services: services !== undefined && !(services.length === lines.length && services.every(isSameLine)),
    vat: differs(fields.vat, row.vat_minor),
    total: differs(fields.total, row.total_minor),
    prepaid: differs(fields.prepaid === null ? '0' : fields.prepaid, row.prepaid_minor),
  };
  return pick(
    fields,
    (Object.keys(changed) as (keyof typeof changed)[]).filter((field) => changed[field]),
  );
}

async function restate(context: Context, row: Bill, given: Fields, lines: readonly Row<'bill_lines'>[]): Promise<Bill> {
  const { store } = context;
  const [field = ''] = Object.keys(given);
  if (row.imported) throw invalidField(field, billRuleText.asReceived);
  if (row.status === 'approved') throw refused('bill-approved', billRuleText.locked);
  const { kind = row.kind, number = row.number, date = row.date } = given;
  const supplier = await chooseProvider(context, given.supplier, row.supplier_id);
  const currency = await chooseCurrency(context, given.currency, { current: row.currency_id });
  await refuseTwin(context, { supplier_id: supplier.id, kind, number, date }, row.id);
  if (given.kind || given.supplier || given.currency) {
    const [credit] = await store.parts('bills', 'corrects_id', row.id);
    if (credit || row.corrects_id) throw invalidField('corrects', billRuleText.correctsOther);
  }
  const { decimals } = await store.get('currencies', row.currency_id);
  const stored = (minor: Minor): Decimal => toFixed(signOf(row.kind) * minor, decimals);
  const isRepriced = ['services', 'currency', 'vat', 'total'].some((name) => name in given);
  const typed = {
    services: lines.map(({ name, quantity, price, tax_id }) => ({
      name,
      quantity,
      price,
      tax: tax_id?.toString() ?? null,
    })),
    prepaid: stored(row.prepaid_minor),
    ...(!isRepriced && { vat: stored(row.vat_minor), total: stored(row.total_minor) }),
    ...given,
  };
  const defaultTax = await supplierTax(context, supplier.id, row.agreement_id ?? undefined);
  const figures = await typedFigures(context, typed, currency, { kept: lines, defaultTax });
  const wasOnTerms = row.due_date === dueDateFor(await store.get('contacts', row.supplier_id), row.date);
  const bill = await store.update('bills', row, {
    ...{ kind, number, date, ...amountColumns(kind, figures) },
    supplier_id: supplier.id,
    currency_id: currency.id,
    exchange_rate: given.currency && currency.rate,
    due_date: wasOnTerms ? dueDateFor(supplier, date) : undefined,
    status: 'received',
    reason: '',
  });
  await storeFigures(context, bill, figures);
  return bill;
}

/** A refused bill whose figures change is to approve again. */
export async function updateBill(context: Context, before: Bill, fields: Fields): Promise<Bill> {
  const { store } = context;
  const { agreement, month, corrects } = fields;
  const plain = await plainColumns(context, fields, before);
  if (before.imported && plain.attachment !== undefined) throw invalidField('attachment', billRuleText.asReceived);
  if (plain.iban !== undefined) await refuseInRun(context, 'bill_id', before.id);
  const lines = await store.parts('bill_lines', 'bill_id', before.id);
  const given = await restated(context, fields, before, lines);
  const freed =
    corrects === null && before.corrects_id ? await store.update('bills', before, { corrects_id: null }) : before;
  const row = Object.keys(given).length > 0 ? await restate(context, freed, given, lines) : freed;
  const onTerms = dueDateFor(await store.get('contacts', row.supplier_id), row.date);
  const due_date = fields.duedate === null ? onTerms : fields.duedate === before.due_date ? undefined : fields.duedate;
  if (due_date && due_date < row.date) throw invalidField('duedate', validationText.before({ day: row.date }));
  return store.update('bills', row, {
    ...{ ...plain, due_date, month },
    agreement_id: agreement === null ? null : (await agreementOf(context, agreement))?.id,
    corrects_id: corrects ? (await correctedBy(context, corrects, row)).id : undefined,
  });
}
