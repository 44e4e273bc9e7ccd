import type { Invoice } from '../../../api/areas/sales/invoices.ts';
import type { Agreement } from '../../../api/areas/work/agreements.ts';
import {
  addDays,
  addMonths,
  byDate,
  type Day,
  dayIn,
  dayOfMonthOf,
  type Month,
  periodOf,
  weekdayOf,
  workingDays,
} from '../../../domain/calendar.ts';
import { frenchHolidays } from '../../../domain/holidays.ts';
import { AgreementStatus, TimesheetStatus } from '../../../domain/statuses.ts';
import { sampleText } from '../../../i18n/admin/sample.ts';
import { untaxedText } from '../../../i18n/admin/starting-data.ts';
import { type Mission, missions } from './cast.ts';
import type { Stage } from './stage.ts';

const AUDIT_MONTH = -8;

function sign(stage: Stage, mission: Mission): Promise<Agreement> {
  const { customer, supplier, consultant, salePrice, purchasePrice, daysAWeek } = mission;
  const [first, last] = mission.months;
  const start = dayIn(stage.monthAt(first), 1);
  const abroad = { zinneke: untaxedText.reverseCharge.name, maple: untaxedText.outsideEu.name }[customer];
  const quantity = Math.ceil(((last - first + 1) * daysAWeek * 4.4) / 10) * 10;
  const taxes = { customerTax: abroad ? stage.t(abroad) : '20%', supplierTax: supplier ? '20%' : null };
  return stage.call(start, 'agreements.create', {
    customer,
    customerCategory: 'SALES',
    ...(supplier ? { supplier, supplierCategory: 'SUBCONTRACT' } : { inHouse: true }),
    // The designer on the dollar mission is in Paris.
    purchaseCurrency: customer === 'maple' ? 'EUR' : undefined,
    orderNumber: `PO-${stage.between(1000, 9999)}`,
    start,
    end: periodOf(stage.monthAt(last)).end,
    status: last < 0 ? AgreementStatus.closed : AgreementStatus.active,
    services: [{ name: stage.t(mission.service), quantity, salePrice, purchasePrice, consultant, ...taxes }],
  });
}

export function officeDays(month: Month): Day[] {
  return workingDays(month, new Set(frenchHolidays(Number(month.slice(0, 4))).map(({ day }) => day)));
}

/** Most of the mission's usual days, with a little leave, and two weeks of it in August. */
function daysWorked(stage: Stage, mission: Mission, month: Month): { dayOfMonth: number; day: number }[] {
  return officeDays(month)
    .filter(
      (day) =>
        weekdayOf(day) < mission.daysAWeek &&
        !(day >= `${month.slice(0, 4)}-08-03` && day <= `${month.slice(0, 4)}-08-16`),
    )
    .filter((_, index) => index === 0 || stage.between(1, 20) > 1)
    .map((day) => ({ dayOfMonth: dayOfMonthOf(day), day: stage.between(1, 25) === 1 ? 0.5 : 1 }));
}

/** Answers the invoice, once the month has come as far as issuing one. */
async function workMonth(
  stage: Stage,
  mission: Mission,
  agreement: Agreement,
  offset: number,
): Promise<Invoice | undefined> {
  const reached = offset === -1 ? mission.lastMonth : 'issued';
  if (reached === 'missing') return undefined;
  const month = stage.monthAt(offset);
  const billingDay = dayIn(addMonths(month, 1), 1);
  const entries = daysWorked(stage, mission, month).map((entry) => ({
    ...entry,
    service: agreement.services[0]?.id ?? 0,
  }));
  const timesheet = { customer: mission.customer, month, status: TimesheetStatus.sent, entries };
  const { id } = await stage.call(periodOf(month).end, 'timesheets.create', timesheet, mission.consultant);
  if (reached === 'sent') return undefined;
  await stage.call(billingDay, 'timesheets.approve', { id }, 'bastien');
  if (reached === 'approved') return undefined;
  const [draft] = (await stage.call(billingDay, 'timesheets.generateInvoices', { id }, 'bastien')).invoices;
  return draft && reached !== 'drafted'
    ? stage.call(billingDay, 'invoices.markSent', { id: draft.id }, 'bastien')
    : undefined;
}

/** A fixed-price job, billed whole and with a discount. */
async function audit(stage: Stage): Promise<Invoice> {
  const { start, end } = periodOf(stage.monthAt(AUDIT_MONTH));
  const services = [
    { name: stage.t(sampleText.audit), quantity: 1, salePrice: 8400, purchasePrice: 3900, customerTax: '20%' },
    { name: stage.t(sampleText.workshop), quantity: 2, salePrice: 1250, purchasePrice: 500, customerTax: '20%' },
  ];
  const { id } = await stage.call(start, 'agreements.create', {
    customer: 'eole',
    customerCategory: 'FIXED',
    inHouse: true,
    start,
    end,
    status: AgreementStatus.closed,
    services,
  });
  const draftId = (await stage.call(end, 'agreements.generateInvoices', { id })).invoices[0]?.id ?? 0;
  await stage.call(end, 'invoices.update', { id: draftId, discountType: 2, discountValue: 5 });
  return stage.call(end, 'invoices.markSent', { id: draftId });
}

interface Payment {
  readonly date: Day;
  readonly invoice: Invoice;
  readonly amount?: number;
}

/** A year of agreements, timesheets, invoices and payments, up to today. */
export async function playYear(stage: Stage): Promise<void> {
  const signed = new Map<Mission, Agreement>();
  const payments: Payment[] = [];
  const expectPayment = (invoice: Invoice): number =>
    payments.push({ invoice, date: addDays(invoice.issuedate, stage.between(24, 52)) });

  for (let offset = -12; offset < 0; offset += 1) {
    if (offset === AUDIT_MONTH) expectPayment(await audit(stage));
    for (const mission of missions.filter(({ months: [first, last] }) => first <= offset && offset <= last)) {
      const agreement = signed.get(mission) ?? (await sign(stage, mission));
      signed.set(mission, agreement);
      const invoice = await workMonth(stage, mission, agreement, offset);
      if (invoice && offset < -1 && !mission.unpaid?.includes(offset)) expectPayment(invoice);
      if (invoice && offset === -1 && mission.lastMonth === 'part-paid')
        payments.push({ invoice, date: stage.today, amount: 5000 });
    }
  }

  const workshop = { name: stage.t(sampleText.workshop), quantity: 2, price: 1250, tax: '20%' };
  await stage.call(stage.today, 'invoices.create', { customer: 'lumen', category: 'FIXED', services: [workshop] });
  for (const { date, invoice, amount } of payments.filter(({ date }) => date <= stage.today).sort(byDate)) {
    await stage.call(
      date,
      'revenues.create',
      { invoice: invoice.id, amount, reference: `VIR ${stage.between(100_000, 999_999)}` },
      'bastien',
    );
  }
}
