import type { PlannedItem } from '../../../api/areas/books/plans.ts';
import type { Parsed } from '../../../api/index.ts';
import { hasDayOfMonth, nextOccurrence } from '../../../domain/forecast/plans.ts';
import { limits } from '../../../domain/limits.ts';
import { invalidField, refused } from '../../../domain/problem.ts';
import { planText } from '../../../i18n/books/plans.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import type { Context } from '../../core/context.ts';
import { countOf } from '../../core/count.ts';
import type { Handlers } from '../../core/handler.ts';
import { listPage, whereGiven } from '../../core/listing.ts';
import { choose } from '../../core/lookup.ts';
import { optionOrNull } from '../../core/record-options.ts';
import { enabledStatus, recordHandlers, stampsOf } from '../../core/records.ts';
import { bit } from '../../db/columns.ts';
import { chooseProvider } from '../../purchases/bills/suppliers.ts';
import { amountIn, defaultCurrency } from '../../reference/currencies/amounts.ts';
import { chooseTax, taxOption, taxOrNull } from '../../reference/taxes/choose.ts';
import type { Changes, Row } from '../../tables.ts';
import type { Home } from '../reports/home.ts';
import { loadHome } from '../reports/home.ts';
import { scheduleOf } from './schedule.ts';

type Stored = Row<'plans'>;
type Fields = Partial<Parsed<'plans.create'>>;

async function present(context: Context, row: Stored, home: Home): Promise<PlannedItem> {
  const tax = await taxOrNull(context, row.tax_id);
  const schedule = scheduleOf(row);
  return {
    ...stampsOf(row),
    name: row.name,
    amount: home.major(row.amount_minor),
    currency: home.option,
    ...schedule,
    next: row.enabled ? nextOccurrence(schedule, context.today) : null,
    category: await optionOrNull(context, 'categories', row.category_id),
    supplier: await optionOrNull(context, 'contacts', row.supplier_id),
    tax: tax && taxOption(tax),
    status: enabledStatus(row.enabled),
  };
}

function scheduleColumns({ today }: Context, fields: Fields, row: Stored | undefined): Changes<'plans'> {
  const { every = row?.every ?? 'month', start = row?.start_date ?? today, end = row?.end_date ?? null } = fields;
  if (fields.day && !hasDayOfMonth(every)) throw invalidField('day', planText.noDay);
  if (end !== null && end < start) throw invalidField('end', validationText.before({ day: start }));
  return { every, start_date: start, end_date: end, day_of_month: hasDayOfMonth(every) ? fields.day : null };
}

async function columns(context: Context, fields: Fields, row: Stored | undefined): Promise<Changes<'plans'>> {
  const { name, amount, supplier, tax } = fields;
  if (!row && (await countOf(context.store.from('plans'))) >= limits.plans)
    throw refused('too-many', planText.tooMany({ max: limits.plans }));
  const minor = amount === undefined ? row?.amount_minor : amountIn(await defaultCurrency(context), 'amount', amount);
  if (!minor) throw invalidField('amount', planText.notZero);
  const categoryKey = fields.category === undefined ? row?.category_id?.toString() : fields.category;
  const category = categoryKey
    ? await choose(context, 'categories', categoryKey, { field: 'category', current: row?.category_id })
    : undefined;
  if (category && (category.type === 'debit') !== minor < 0)
    throw invalidField('amount', (minor < 0 ? planText.isIncome : planText.isCost)({ name: category.name }));
  return {
    name,
    amount_minor: minor,
    ...scheduleColumns(context, fields, row),
    category_id: category?.id ?? null,
    supplier_id:
      typeof supplier === 'string'
        ? (await chooseProvider(context, supplier, row?.supplier_id ?? undefined)).id
        : supplier,
    tax_id: typeof tax === 'string' ? (await chooseTax(context, tax, 'tax', [row?.tax_id ?? null])).id : tax,
    enabled: bit(fields.status),
  };
}

/** Says where the forecast will not show a new item as its author would expect. */
async function warnOfSilence(context: Context, row: Stored): Promise<void> {
  const day = nextOccurrence(scheduleOf(row), context.today);
  if (!day) return context.notify('never-occurs', planText.neverOccurs);
  const { planFlows } = await import('../forecast/plans.ts');
  const flows = await planFlows({ context, home: await loadHome(context), end: day }, [row]);
  if (!flows.some(({ date }) => date === day))
    context.notify('already-booked', planText.alreadyBooked({ day, id: row.id }));
}

const plain = recordHandlers({
  table: 'plans',
  columns,
  present: async (context, row) => present(context, row, await loadHome(context)),
});

export const handlers: Handlers<'plans'> = {
  ...plain,
  create: async (context, input) => {
    const created = await plain.create(context, input);
    await warnOfSilence(context, await context.store.get('plans', created.id));
    return created;
  },
  list: async (context, input) => {
    const home = await loadHome(context);
    return listPage(context, input, {
      table: 'plans',
      query: whereGiven(context.store.from('plans'), { enabled: bit(input.status) }),
      sorts: { id: 'id', name: 'search', amount: 'amount_minor', every: 'every', status: 'enabled' },
      order: ['search', 'asc'],
      present: (_, row) => present(context, row, home),
    });
  },
};
