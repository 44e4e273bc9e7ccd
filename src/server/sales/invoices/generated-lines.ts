import { type Day, dayOfMonthOf, monthOf, type Period, periodOf } from '../../../domain/calendar.ts';
import { formatLongMonth } from '../../../domain/display.ts';
import { limits } from '../../../domain/limits.ts';
import { refused } from '../../../domain/problem.ts';
import { type Billable, fixedPriceOf } from '../../../domain/sales/billables.ts';
import { claimText } from '../../../i18n/purchases/claims.ts';
import { lineDetailText } from '../../../i18n/sales/billing.ts';
import { invoiceRuleText } from '../../../i18n/sales/invoice-rules.ts';
import { type Translate, translator } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { optionOf } from '../../core/record-options.ts';
import type { Line } from '../../documents/lines.ts';
import { languageOf } from '../../reference/contacts/language.ts';
import { taxOrNull } from '../../reference/taxes/choose.ts';
import type { Row } from '../../tables.ts';
import { toService } from '../../work/agreements/rated-services.ts';

function spellDay(day: Day, t: Translate): string {
  return `${dayOfMonthOf(day)} ${formatLongMonth(monthOf(day), t)}`;
}

/** A month by its name, and any other span by its days, which are spelt out so that no country misreads them. */
function spellSpan({ start, end }: Period, t: Translate): string {
  const month = monthOf(start);
  if (start === periodOf(month).start && end === periodOf(month).end) return formatLongMonth(month, t);
  return t(
    lineDetailText.days({
      start: monthOf(end) === month ? dayOfMonthOf(start) : spellDay(start, t),
      end: spellDay(end, t),
    }),
  );
}

async function claimDetail(context: Context, claimId: number, t: Translate): Promise<string> {
  const { consultant_id, date, description, km } = await context.store.get('claims', claimId);
  const distance = km && t(claimText.kilometres({ km }));
  const { label } = await optionOf(context, 'users', consultant_id);
  return [label, spellDay(date, t), description, distance].filter(Boolean).join(', ').slice(0, limits.lineCharacters);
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

/** Its name stays the service's, unless it is a claim. The detail says whose time it is, which milestone, or which period. */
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
  const t = translator(language);
  const { claimId, quantity, price } = billable;
  if (claimId !== undefined) {
    const detail = await claimDetail(context, claimId, t);
    return { reference: '', name: t(claimText.invoiceLine), detail, quantity, unit: 'piece', price, tax_id };
  }
  const detail = await detailOf(context, billable, isAllOfIt, t);
  const unit = billable.kind === 'time' && service.unit !== 'unit' ? service.unit : 'piece';
  return { reference, name, detail, quantity, unit, price, tax_id };
}
