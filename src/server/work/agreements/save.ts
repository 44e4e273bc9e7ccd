import type { Parsed } from '../../../api/index.ts';
import { latest } from '../../../domain/calendar.ts';
import { oneLine } from '../../../domain/plain-text.ts';
import { invalidField, notFound, refused } from '../../../domain/problem.ts';
import { AgreementStatus } from '../../../domain/statuses.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { billRuleText } from '../../../i18n/purchases/bills.ts';
import { joined } from '../../../i18n/text.ts';
import { agreementRuleText } from '../../../i18n/work/agreement-rules.ts';
import type { Context } from '../../core/context.ts';
import { usesOf } from '../../core/uses.ts';
import { attachmentsOf, setAttachments } from '../../files/attachments.ts';
import { chooseCategory, chooseContact, chooseCurrency } from '../../reference/choices.ts';
import { numberFor } from '../../reference/settings/numbering.ts';
import type { NewRow, Row } from '../../tables.ts';
import { refreshInvoicedUnder } from '../timesheets/billing.ts';
import { endOfRecurring } from './kinds.ts';
import { setMilestones } from './milestones.ts';
import { quoteColumns } from './quote.ts';
import { checkSchedule } from './schedule.ts';
import { mergeServices, retotal } from './services.ts';

type Agreement = Row<'agreements'>;
type Fields = Partial<Parsed<'agreements.create'>>;

async function supplierColumns(
  context: Context,
  fields: Fields,
  row: Agreement | undefined,
): Promise<Pick<Agreement, 'supplier_id' | 'supplier_category_id'>> {
  const isInHouse = fields.inHouse ?? (row?.supplier_id === null && !fields.supplier);
  if (isInHouse) return { supplier_id: null, supplier_category_id: null };
  if (fields.supplier === null || !(fields.supplier ?? row?.supplier_id))
    throw invalidField('supplier', agreementRuleText.supplierRequired);
  const supplier = await chooseContact(context, 'supplier', fields.supplier, { current: row?.supplier_id });
  const slot = { field: 'supplierCategory', current: row?.supplier_category_id };
  const category = await chooseCategory(context, 'debit', fields.supplierCategory ?? undefined, slot);
  return { supplier_id: supplier.id, supplier_category_id: category.id };
}

async function purchaseCurrencyId(
  context: Context,
  key: Fields['purchaseCurrency'],
  row: Agreement | undefined,
): Promise<number | null | undefined> {
  if (typeof key !== 'string') return key;
  return (await chooseCurrency(context, key, { field: 'purchaseCurrency', current: row?.purchase_currency_id })).id;
}

/** A price that is typed in the supplier's currency would be read in the customer's. */
async function warnOfSupplierCurrency({ store, notify }: Context, agreement: Agreement): Promise<void> {
  if (agreement.supplier_id === null || agreement.purchase_currency_id !== null) return;
  const { name, currency_id } = await store.get('contacts', agreement.supplier_id);
  if (currency_id === agreement.currency_id) return;
  const [theirs, ours] = [
    await store.get('currencies', currency_id),
    await store.get('currencies', agreement.currency_id),
  ];
  notify('purchase-currency', billRuleText.otherCurrency({ name, theirs: theirs.code, ours: ours.code }));
}

async function columnsOf(
  context: Context,
  fields: Fields,
  row: Agreement | undefined,
): Promise<Omit<NewRow<'agreements'>, 'subtotal_minor' | 'total_minor'>> {
  const customer = await chooseContact(context, 'customer', fields.customer, { current: row?.customer_id });
  const currency = await chooseCurrency(context, fields.currency, {
    current: row?.currency_id,
    usual: customer.currency_id,
  });
  const category = await chooseCategory(context, 'credit', fields.customerCategory, {
    field: 'customerCategory',
    current: row?.customer_category_id,
  });
  const start = fields.start ?? row?.start_date ?? context.today;
  const end =
    fields.end ?? row?.end_date ?? endOfRecurring(start, fields.services ?? []) ?? latest(start, context.today);
  if (end < start) throw invalidField('end', validationText.before({ day: start }));
  if (row && (customer.id !== row.customer_id || currency.id !== row.currency_id)) {
    const users = await usesOf(context.store, 'agreements', row.id);
    if (users.length > 0)
      throw refused('in-use', agreementRuleText.partiesFixed({ number: row.number, users: joined(users) }));
  }
  return {
    ...quoteColumns(context, fields, row),
    ...(await supplierColumns(context, fields, row)),
    number: await numberFor(context, 'agreement', fields.number, row?.number, start),
    order_number: fields.orderNumber,
    terms: fields.terms,
    customer_id: customer.id,
    customer_category_id: category.id,
    currency_id: currency.id,
    purchase_currency_id: await purchaseCurrencyId(context, fields.purchaseCurrency, row),
    start_date: start,
    end_date: end,
    status: fields.status ?? row?.status ?? AgreementStatus.draft,
    notes: fields.notes,
  };
}

/** As with services, what a new agreement is told to delete belongs to the one that it copies. */
async function mergeAttachments(context: Context, agreement: Agreement, fields: Fields, isNew: boolean): Promise<void> {
  const attachments = fields.attachments ?? [];
  const attachmentsToDelete = isNew ? [] : (fields.attachmentsToDelete ?? []);
  if (attachments.length + attachmentsToDelete.length === 0) return;
  const held = await attachmentsOf(context, 'agreement_id', agreement.id);
  const dropped = attachmentsToDelete.flatMap((key) => {
    const named = held.filter(({ id, name, originalFilename }) => [String(id), name, originalFilename].includes(key));
    if (named.length > 0) return named;
    const reason = agreementRuleText.noSuchAttachment({ key: oneLine(key) });
    throw notFound(reason, { attachmentsToDelete: reason });
  });
  const names = [...held.map(({ name }) => name), ...attachments].filter(
    (name) => !dropped.some((file) => file.name === name),
  );
  await setAttachments(context, ['agreement_id', 'agreements', agreement], names);
}

export async function saveAgreement(context: Context, fields: Fields, row?: Agreement): Promise<Agreement> {
  const { store } = context;
  const columns = await columnsOf(context, fields, row);
  const agreement = row
    ? await store.update('agreements', row, columns)
    : await store.insert('agreements', { ...columns, subtotal_minor: 0, total_minor: 0 });
  if (agreement.supplier_id !== row?.supplier_id) await warnOfSupplierCurrency(context, agreement);
  await mergeServices(context, agreement, fields, row);
  await setMilestones(context, agreement, fields.milestones);
  await checkSchedule(context, agreement, fields, row);
  if (row && fields.services) await refreshInvoicedUnder(context, agreement.id);
  await mergeAttachments(context, agreement, fields, !row);
  return retotal(context, agreement);
}
