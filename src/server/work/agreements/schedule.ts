import type { Parsed } from '../../../api/index.ts';
import { monthOf } from '../../../domain/calendar.ts';
import { invalidField, refused } from '../../../domain/problem.ts';
import { awaitsWord, dueBillables } from '../../../domain/sales/billables.ts';
import { AgreementStatus } from '../../../domain/statuses.ts';
import { periodsToCover, runOf } from '../../../domain/work/recurrence.ts';
import { billingText } from '../../../i18n/sales/billing.ts';
import { dealRuleText } from '../../../i18n/work/deal-rules.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import { dealOf, type StoredDeal } from './deal.ts';
import { warnOfDepositsLeft } from './deposits.ts';
import type { StoredService } from './rated-services.ts';

/** A recurring service's periods, against the agreement's dates and against those that are invoiced. */
function checkPeriods(context: Context, { period, billed }: StoredDeal, service: StoredService): void {
  const {
    every,
    quantity,
    row: { name },
  } = service;
  const run = every && runOf(period, every, Number(quantity));
  if (!every || !run) return;
  const days = billed
    .flatMap(({ serviceId, covers }) => (serviceId === service.id && covers ? [covers.start, covers.end] : []))
    .sort();
  const [first, last] = [days[0], days.at(-1)];
  // Periods count from the start, so those before it would be sold a second time.
  if (first && first < period.start) throw refused('period-billed', dealRuleText.startBilled({ name, day: first }));
  const periods = periodsToCover(period, every);
  const day = run.end;
  if (Number(quantity) < periods) context.notify('stops-early', dealRuleText.stopsEarly({ name, day, periods }));
  if (Number(quantity) > periods) context.notify('cut-short', dealRuleText.cutShort({ name, day, quantity }));
  if (last && last > day) context.notify('billed-past-end', dealRuleText.billedPastEnd({ name, day, billed: last }));
}

/** Warns when an agreement that was Active leaves something behind. */
function warnOfUnbilled(context: Context, deal: StoredDeal): void {
  const count = dueBillables(deal, monthOf(context.today)).length;
  if (count > 0) context.notify('left-to-bill', dealRuleText.closedUnbilled({ number: deal.agreement.number, count }));
  if (awaitsWord(deal))
    context.notify('fixed-price-left', billingText.fixedPriceLeft({ numbers: deal.agreement.number }));
}

/** What holds between an agreement's services, milestones, dates and status, once all of them are saved. */
export async function checkSchedule(
  context: Context,
  agreement: Row<'agreements'>,
  fields: Partial<Parsed<'agreements.create'>>,
  before: Row<'agreements'> | undefined,
): Promise<void> {
  const deal = await dealOf(context, agreement);
  const fixed = deal.services.filter(({ kind }) => kind === 'fixed');
  if (deal.milestones.length > 0 && fixed.length === 0) throw invalidField('milestones', dealRuleText.needFixed);
  if (fields.services || fields.start || fields.end)
    for (const service of deal.services) checkPeriods(context, deal, service);
  for (const { name, date: day } of fields.milestones || fields.start ? deal.milestones : [])
    if (day && day < deal.period.start)
      context.notify('before-start', dealRuleText.milestoneBeforeStart({ name, day }));
  const isUnplanned =
    deal.milestones.length === 0 && fixed.some(({ id }) => !deal.billed.some(({ serviceId }) => serviceId === id));
  if (isUnplanned && (fields.services || fields.milestones))
    context.notify(
      'no-milestone',
      deal.isBilledByHand
        ? billingText.fixedPriceLeft({ numbers: agreement.number })
        : dealRuleText.noMilestone({ number: agreement.number, day: agreement.end_date }),
    );
  if (before?.status === AgreementStatus.active && agreement.status !== before.status) warnOfUnbilled(context, deal);
  if (before && before.status !== agreement.status && agreement.status === AgreementStatus.closed)
    await warnOfDepositsLeft(context, agreement);
}
