import type { Outcome } from '../../../api/areas/admin/imports.ts';
import { endpoints } from '../../../api/areas/work/agreements.ts';
import { parse } from '../../../api/core/validate.ts';
import { monthOf } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { pick } from '../../../domain/pick.ts';
import { fold, oneLine } from '../../../domain/plain-text.ts';
import { invalidField } from '../../../domain/problem.ts';
import { AgreementStatus } from '../../../domain/statuses.ts';
import type { TableRow } from '../../../formats/table/read-rows.ts';
import type { agreementColumns } from '../../../formats/table/record-columns/agreements.ts';
import { importRuleText } from '../../../i18n/admin/import-rules.ts';
import type { Context } from '../../core/context.ts';
import { contactsOfKind } from '../../reference/choices.ts';
import { moveSeriesPast } from '../../reference/settings/imported-numbers.ts';
import { saveAgreement } from '../../work/agreements/save.ts';
import { servicesOf } from '../../work/agreements/services.ts';
import { termsCode } from './cell-words.ts';
import type { RecordRows } from './job.ts';
import { type AgreementsJob, type Measurer, serviceMeasurer } from './service-units.ts';
import { SharedCells } from './shared-cells.ts';

type ServiceRow = TableRow<typeof agreementColumns>;
type Rows = RecordRows<typeof agreementColumns>;

const { services: serviceList } = endpoints.create.input.shape;
const sharedKeys = ['number', 'orderNumber', 'start', 'end', 'status', 'notes'] as const;
const aliases = { name: 'service', services: 'salePrice', customerTax: 'tax', customerCategory: 'category' };

type Said = SharedCells<
  | (typeof sharedKeys)[number]
  | 'customer'
  | 'supplier'
  | 'currency'
  | 'category'
  | 'supplierCategory'
  | 'purchaseCurrency'
  | 'terms'
>;

async function readService(
  { context, names }: AgreementsJob,
  { line, values }: ServiceRow,
  said: Said,
  measure: Measurer,
): Promise<{ kind: string }> {
  said.add(line, {
    ...pick(values, sharedKeys),
    terms: termsCode(values.terms),
    customer: await names.customer(values.customer),
    supplier: await names.id('contacts', 'supplier', values.supplier, contactsOfKind('supplier')),
    currency: await names.id('currencies', 'currency', values.currency),
    purchaseCurrency: await names.id('currencies', 'purchaseCurrency', values.purchaseCurrency),
    category: await names.category('credit', values.category),
    supplierCategory: await names.category('debit', values.supplierCategory, 'supplierCategory'),
  });
  const { service: name } = values;
  const measured = measure(values);
  if (measured.kind === 'time' && values.quantity === undefined)
    context.notify('blank-quantity', importRuleText.blankQuantity({ name: oneLine(name) }));
  const service = {
    ...pick(values, ['reference', 'quantity', 'salePrice', 'purchasePrice', 'ahead']),
    ...measured,
    name,
    customerTax: await names.tax(values.tax),
    supplierTax: await names.tax(values.supplierTax, 'supplierTax'),
    consultant: await names.id('users', 'consultant', values.consultant),
  };
  parse(serviceList, [service]);
  return service;
}

/** By its number. One that has none is known by its customer, its dates and the names of its services. */
async function isKnown(context: Context, { values: said }: Said, rows: Rows): Promise<boolean> {
  const { number, start = '', end = '', orderNumber = '' } = said;
  const customer_id = Number(said.customer);
  if (number) {
    const [there] = await context.store.rows('agreements', { number });
    if (there && there.customer_id !== customer_id)
      throw invalidField('number', importRuleText.otherAgreement({ number }));
    return there !== undefined;
  }
  const names = (all: readonly string[]): string => all.map(fold).sort().join('\n');
  const alike = await context.store.rows('agreements', {
    customer_id,
    start_date: start,
    end_date: end,
    order_number: orderNumber,
  });
  for (const { id } of alike.filter(
    ({ supplier_id }) => supplier_id === (said.supplier ? Number(said.supplier) : null),
  )) {
    const services = await servicesOf(context, id);
    if (names(services.map(({ name }) => name)) === names(rows.map(({ values }) => values.service))) return true;
  }
  return false;
}

async function importAgreement(job: AgreementsJob, rows: Rows, measure: Measurer): Promise<Outcome | undefined> {
  const { context } = job;
  const said: Said = new SharedCells();
  const services: { kind: string }[] = [];
  for (const row of rows) {
    const service = await job.attempt(row.line, () => readService(job, row, said, measure), aliases);
    if (service) services.push(service);
  }
  if (services.length < rows.length || job.hasGaps) return undefined;
  const save = async (): Promise<Outcome> => {
    if (await isKnown(context, said, rows)) return 'known';
    const { category, status = 'active', ...heading } = said.values;
    const { start, end } = rows[0].values;
    const given = { ...heading, customerCategory: category, inHouse: !heading.supplier, services };
    const fields = {
      ...parse(endpoints.create.input, given),
      start,
      end,
      status: AgreementStatus[status as keyof typeof AgreementStatus],
    };
    const { number } = await saveAgreement(context, fields);
    const isScheduled = services.some(({ kind }) => kind !== 'time');
    if (isScheduled && status === 'active' && monthOf(start) < monthOf(context.today))
      context.notify('billed-from-start', importRuleText.billedFromStart({ number }));
    return 'new';
  };
  return job.attempt(rows[0].line, save, aliases);
}

/** The rows of one number are an agreement's services. So, with no number, are those of the same parties, dates and order. */
export async function importAgreements(job: AgreementsJob): Promise<void> {
  const keyOf = ({ values: { number, customer, supplier, start, end, orderNumber } }: ServiceRow): string =>
    number ?? fold([customer, supplier, start, end, orderNumber].join('\n'));
  const all = [...groupBy(job.rows, keyOf).values()];
  const stands = (rows: Rows): boolean => rows.some(({ values }) => values.status !== 'cancelled');
  await job.checkFirst(all);
  await moveSeriesPast(
    job.context,
    'agreement',
    all.flatMap(([{ values }]) => values.number ?? []),
  );
  const measure = serviceMeasurer(job);
  await job.each(all, async (rows) =>
    job.count(stands(rows) ? await importAgreement(job, rows, measure) : 'left-out', rows),
  );
  const count = all.filter((rows) => !stands(rows)).length;
  if (count > 0) job.context.notify('cancelled', importRuleText.cancelledAgreements({ count }));
}
