import type { Parsed } from '../../../api/index.ts';
import { computeTotals, type PricedLine } from '../../../domain/documents/totals.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { limits } from '../../../domain/limits.ts';
import { fold, oneLine } from '../../../domain/plain-text.ts';
import { inField, invalidField } from '../../../domain/problem.ts';
import { ruleText } from '../../../i18n/core/rules.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { dealRuleText } from '../../../i18n/work/deal-rules.ts';
import type { Context } from '../../core/context.ts';
import { find } from '../../core/lookup.ts';
import { defaultTaxOf } from '../../reference/contacts/customer-terms.ts';
import { chooseTax, taxOrNull, warnOfNoTax } from '../../reference/taxes/choose.ts';
import type { Changes, Row } from '../../tables.ts';
import { changeService, followDates, kindColumns } from './kinds.ts';

type Agreement = Row<'agreements'>;
type Service = Row<'services'>;
type ServiceInput = Parsed<'agreements.create'>['services'][number];

export function servicesOf({ store }: Context, agreementId: number): Promise<Service[]> {
  return store.parts('services', 'agreement_id', agreementId);
}

export async function isBilledWhole({ store }: Context, agreementId: number): Promise<boolean> {
  const billing = store
    .from('billings')
    .select('id')
    .where('agreement_id', '=', agreementId)
    .where('kind', '=', 'whole');
  return (await billing.executeTakeFirst()) !== undefined;
}

export async function saleOf(context: Context, service: Service): Promise<PricedLine> {
  const tax = await taxOrNull(context, service.customer_tax_id);
  return { quantity: service.quantity, price: service.sale_price, rate: tax?.rate ?? '0', category: tax?.category };
}

async function columnsOf(
  context: Context,
  input: ServiceInput,
  path: string,
  stored: Service | undefined,
): Promise<Changes<'services'>> {
  const taxId = async (
    field: 'customerTax' | 'supplierTax',
    current: number | null = null,
  ): Promise<number | null | undefined> => {
    const key = input[field];
    return typeof key === 'string' ? (await chooseTax(context, key, `${path}.${field}`, [current])).id : key;
  };
  if (!(input.name ?? stored?.name)) throw invalidField(`${path}.name`, validationText.required);
  const { consultant } = input;
  return {
    reference: input.reference,
    name: input.name,
    quantity: input.quantity,
    purchase_price: input.purchasePrice,
    sale_price: input.salePrice,
    customer_tax_id: await taxId('customerTax', stored?.customer_tax_id),
    supplier_tax_id: await taxId('supplierTax', stored?.supplier_tax_id),
    consultant_id:
      typeof consultant === 'string'
        ? (await find(context, 'users', consultant, { field: `${path}.consultant` })).id
        : consultant,
  };
}

/** Meant as a change, it would sell the same thing twice. Time is billed only as it is booked, so it may repeat. */
async function checkNoTwins(context: Context, agreementId: number, added: ReadonlyMap<number, string>): Promise<void> {
  const services = await servicesOf(context, agreementId);
  const kept = groupBy(
    services.filter(({ id }) => !added.has(id)),
    ({ name }) => fold(name),
  );
  for (const { id, name, kind } of services.filter((one) => added.has(one.id))) {
    const twin = kept.get(fold(name))?.find((one) => kind !== 'time' || one.kind !== 'time');
    if (twin)
      throw invalidField(`${added.get(id)}.name`, dealRuleText.twinService({ name: oneLine(twin.name), id: twin.id }));
  }
}

/** Services merge by id. On a new agreement, which has no `before`, ids are those of the one that it copies. */
export async function mergeServices(
  context: Context,
  agreement: Agreement,
  input: Partial<Parsed<'agreements.create'>>,
  before: Agreement | undefined,
): Promise<void> {
  const { store } = context;
  const isNew = !before;
  if (before) await followDates(context, agreement, before);
  const own = (key: string, field: string): Promise<Service> =>
    find(context, 'services', key, { field, having: { agreement_id: agreement.id } });
  const defaultTax = defaultTaxOf(await store.get('contacts', agreement.customer_id));
  const pathsOfAdded = new Map<number, string>();
  const dropped = await Promise.all(
    [...new Set(isNew ? [] : input.servicesToDelete)].map((key) => own(key, 'servicesToDelete')),
  );
  for (const [index, service] of (input.services ?? []).entries()) {
    const path = `services.${index}`;
    const stored = service.id && !isNew ? await own(service.id, `${path}.id`) : undefined;
    const { customerTax = stored ? undefined : defaultTax } = service;
    const columns = {
      ...(await columnsOf(context, { ...service, customerTax }, path, stored)),
      ...kindColumns(agreement, service, path, stored),
    };
    const { name = '', quantity = '1', purchase_price = '0', sale_price = '0' } = columns;
    if (stored) await changeService(context, stored, columns);
    else {
      const { id } = await store.insert('services', {
        ...columns,
        name,
        quantity,
        purchase_price,
        sale_price,
        agreement_id: agreement.id,
      });
      pathsOfAdded.set(id, path);
    }
  }
  const added = (input.services ?? []).filter(({ id }) => isNew || !id);
  await warnOfNoTax(
    context,
    added.filter(({ customerTax = defaultTax }) => customerTax === undefined),
  );
  // One that was in-house had no use for it until now.
  const bought =
    before?.supplier_id === null
      ? (await servicesOf(context, agreement.id)).filter(({ supplier_tax_id }) => supplier_tax_id === null)
      : added.filter(({ supplierTax }) => supplierTax === undefined);
  if (agreement.supplier_id !== null) await warnOfNoTax(context, bought, 'purchase');
  for (const id of new Set(dropped.map(({ id }) => id)))
    await store.remove('services', await store.get('services', id));
  if (!isNew && pathsOfAdded.size > 0) await checkNoTwins(context, agreement.id, pathsOfAdded);
}

/** An agreement's totals are those of its services' sale prices. */
export async function retotal(context: Context, agreement: Agreement): Promise<Agreement> {
  const services = await servicesOf(context, agreement.id);
  if (services.length === 0) throw invalidField('services', ruleText.serviceRequired);
  if (services.length > limits.linesPerDocument)
    throw invalidField('services', validationText.tooMany({ max: limits.linesPerDocument }));
  const { decimals } = await context.store.get('currencies', agreement.currency_id);
  const sales = await Promise.all(services.map((service) => saleOf(context, service)));
  const { subtotalMinor, totalMinor } = inField('services', () => computeTotals(sales, decimals));
  return context.store.derive('agreements', agreement, { subtotal_minor: subtotalMinor, total_minor: totalMinor });
}

export async function retotalAgreementsUsing(context: Context, taxId: number): Promise<void> {
  const { store } = context;
  const using = await store
    .from('services')
    .select('agreement_id')
    .distinct()
    .where('customer_tax_id', '=', taxId)
    .execute();
  for (const { agreement_id } of using) await retotal(context, await store.get('agreements', agreement_id));
}
