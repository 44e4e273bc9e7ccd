import { type Day, monthOf, type Period, periodOf } from '../../../domain/calendar.ts';
import { formatLongMonth } from '../../../domain/display.ts';
import { refused } from '../../../domain/problem.ts';
import { type Billable, fixedPriceOf } from '../../../domain/sales/billables.ts';
import { lineDetailText } from '../../../i18n/sales/billing.ts';
import { invoiceRuleText } from '../../../i18n/sales/invoice-rules.ts';
import { type Translate, translator } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { optionOf } from '../../core/lookup.ts';
import type { Line } from '../../documents/lines.ts';
import { languageOf } from '../../reference/contacts/language.ts';
import { taxOrNull } from '../../reference/taxes/choose.ts';
import type { Row } from '../../tables.ts';
import { toService } from '../../work/agreements/deal.ts';

/** A month by its name, and any other span by its days, which are spelt out so that no country misreads them. */
function spellSpan({ start, end }: Period, t: Translate): string {
  const month = monthOf(start);
  if (start === periodOf(month).start && end === periodOf(month).end) return formatLongMonth(month, t);
  const spell = (day: Day): string => `${Number(day.slice(8))} ${formatLongMonth(monthOf(day), t)}`;
  return t(
    lineDetailText.days({ start: monthOf(end) === month ? Number(start.slice(8)) : spell(start), end: spell(end) }),
  );
}

async function detailOf(context: Context, billable: Billable, isAllOfIt: boolean, t: Translate): Promise<string> {
  const { store } = context;
  const { kind, timesheetId, milestoneId, covers } = billable;
  if (milestoneId !== null) return (await store.get('milestones', milestoneId)).name;
  if (kind === 'balance') return isAllOfIt ? '' : t(lineDetailText.balance);
  if (kind === 'whole' || !covers) return '';
  if (timesheetId === null) return spellSpan(covers, t);
  const consultant = await optionOf(context, 'users', (await store.get('timesheets', timesheetId)).consultant_id);
  return `${consultant.label}, ${spellSpan(covers, t)}`;
}

/** Its name stays the service's. The detail says whose time it is, which milestone, or which period. */
export async function lineOf(
  context: Context,
  agreement: Row<'agreements'>,
  billable: Billable,
): Promise<Required<Line>> {
  const { store } = context;
  const service = await store.get('services', billable.serviceId);
  const { reference, name, customer_tax_id: tax_id } = service;
  const tax = await taxOrNull(context, tax_id);
  if (tax?.enabled === 0)
    throw refused('tax-disabled', invoiceRuleText.taxDisabled({ name, number: agreement.number, tax: tax.name }));
  const { decimals } = await store.get('currencies', agreement.currency_id);
  const isAllOfIt = billable.netMinor === fixedPriceOf(toService(service, []), decimals);
  const language = languageOf(context, await store.get('contacts', agreement.customer_id));
  const detail = await detailOf(context, billable, isAllOfIt, translator(language));
  const unit = billable.kind === 'time' && service.unit !== 'unit' ? service.unit : 'piece';
  return { reference, name, detail, quantity: billable.quantity, unit, price: billable.price, tax_id };
}
