import type { Parsed } from '../../../api/index.ts';
import { addDays, isDay, type Period } from '../../../domain/calendar.ts';
import { invalidField } from '../../../domain/problem.ts';
import { AgreementStatus } from '../../../domain/statuses.ts';
import { periodsAfterMove } from '../../../domain/work/recurrence.ts';
import { dayInRenewal, endOfRenewal } from '../../../domain/work/renewal.ts';
import { pricesOn } from '../../../domain/work/services.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { dealRuleText } from '../../../i18n/work/deal-rules.ts';
import type { Context } from '../../core/context.ts';
import { find } from '../../core/lookup.ts';
import type { Row } from '../../tables.ts';
import { datesOf, dealOf } from './deal.ts';
import { warnOfDepositsLeft } from './deposits.ts';
import type { StoredService } from './rated-services.ts';
import { saveAgreement } from './save.ts';
import { servicesOf } from './services.ts';

type Agreement = Row<'agreements'>;
type ServiceInput = Parsed<'agreements.create'>['services'][number];

function keyOf(id: number | null): string | null {
  return id === null ? null : String(id);
}

function renewedService(service: StoredService, before: Period, after: Period): ServiceInput {
  const { row, kind, unit, every, ahead, quantity } = service;
  const { salePrice, purchasePrice } = pricesOn(service, after.start);
  return {
    ...{ kind, unit, every, ahead, salePrice, purchasePrice },
    reference: row.reference,
    name: row.name,
    quantity: every ? String(periodsAfterMove(Number(quantity), every, before, after)) : quantity,
    customerTax: keyOf(row.customer_tax_id),
    supplierTax: keyOf(row.supplier_tax_id),
    consultant: keyOf(row.consultant_id),
  };
}

/** An agreement that is renewed twice, or too early, would bill its periods twice. */
async function warnOfOverlap(
  context: Context,
  renewal: Agreement,
  services: readonly Row<'services'>[],
): Promise<void> {
  const others = await context.store
    .from('services')
    .innerJoin('agreements', 'agreements.id', 'services.agreement_id')
    .select(['number', 'name', 'consultant_id'])
    .where('customer_id', '=', renewal.customer_id)
    .where('agreement_id', '!=', renewal.id)
    .where('status', '!=', AgreementStatus.closed)
    .where('start_date', '<=', renewal.end_date)
    .where('end_date', '>=', renewal.start_date)
    .orderBy('services.id')
    .execute();
  const twin = others.find((other) =>
    services.some(({ name, consultant_id }) => name === other.name && consultant_id === other.consultant_id),
  );
  if (twin) context.notify('renewal-overlaps', dealRuleText.renewalOverlaps({ number: twin.number, name: twin.name }));
}

/** A new agreement for the time that follows, at the prices of its first day. The customer's order is not carried over. */
export async function renew(context: Context, { id, ...given }: Parsed<'agreements.renew'>): Promise<Agreement> {
  const { agreement, services, milestones } = await dealOf(context, await find(context, 'agreements', id));
  const before = datesOf(agreement);
  const start = given.start ?? addDays(before.end, 1);
  const after = { start, end: given.end ?? endOfRenewal(before, start) };
  if (!isDay(after.end)) throw invalidField('end', validationText.notDay({ value: after.end, example: before.end }));
  const renewal = await saveAgreement(context, {
    ...given,
    ...after,
    customer: String(agreement.customer_id),
    customerCategory: String(agreement.customer_category_id),
    inHouse: agreement.supplier_id === null,
    supplier: keyOf(agreement.supplier_id),
    supplierCategory: keyOf(agreement.supplier_category_id),
    purchaseCurrency: keyOf(agreement.purchase_currency_id),
    currency: String(agreement.currency_id),
    terms: agreement.terms,
    quoteText: agreement.quote_text,
    notes: agreement.notes,
    services: services.map((service) => renewedService(service, before, after)),
    milestones: milestones.map(({ name, percent, date }) => ({
      name,
      percent,
      date: date && dayInRenewal(date, before, after),
    })),
  });
  const { number } = renewal;
  const renewed = await servicesOf(context, renewal.id);
  for (const [index, { id: service_id, name, kind }] of renewed.entries()) {
    if (kind === 'fixed') context.notify('fixed-price-renewed', dealRuleText.fixedRenewed({ name, number }));
    for (const { from, salePrice, purchasePrice } of services[index]?.changes ?? []) {
      const columns = { service_id, from_date: from, sale_price: salePrice, purchase_price: purchasePrice };
      if (from > start) await context.store.insert('rate_changes', columns);
    }
  }
  await warnOfOverlap(context, renewal, renewed);
  await warnOfDepositsLeft(context, agreement);
  if (renewal.status === AgreementStatus.draft && renewed.some(({ kind }) => kind !== 'time'))
    context.notify('agreement-not-active', dealRuleText.renewalIsDraft({ number }));
  return renewal;
}
