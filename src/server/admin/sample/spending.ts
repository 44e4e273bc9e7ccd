import { addDays, type Day, dayIn, periodOf } from '../../../domain/calendar.ts';
import { type Decimal, exact, percentOf } from '../../../domain/money.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { TimesheetStatus } from '../../../domain/statuses.ts';
import { sampleText } from '../../../i18n/admin/sample.ts';
import { spendingText as words } from '../../../i18n/admin/sample-spending.ts';
import type { Text } from '../../../i18n/text.ts';
import type { Stage } from './stage.ts';

const MONTHS = 12;
const SUPPLIER_TERM_DAYS = 50;
const SAVINGS_NUMBER = 'FR7699999000010000000000212';

const categories = [
  ['PAYROLL', words.payroll, '#8250df', '641000'],
  ['PREMISES', words.premises, '#9a6700', '613200'],
  ['SOFTWARE', words.software, '#1b7c83', '651000'],
  ['TRAVEL', words.travel, '#bf3989', '625100'],
] as const;

interface Cost {
  readonly notes: Text;
  readonly category: string;
  readonly dayOfMonth: number;
  /** Before VAT, in whole euros. */
  readonly net: readonly [min: number, max: number];
  readonly vatRate: number;
  readonly everyMonths?: number;
  readonly vendor?: string;
}

const costs: readonly Cost[] = [
  { notes: words.rent, category: 'PREMISES', dayOfMonth: 2, net: [850, 850], vatRate: 20 },
  { notes: words.hosting, category: 'SOFTWARE', dayOfMonth: 4, net: [180, 260], vatRate: 20, vendor: 'nimbus' },
  { notes: words.licences, category: 'SOFTWARE', dayOfMonth: 6, net: [140, 175], vatRate: 20 },
  { notes: words.insurance, category: 'COSTS', dayOfMonth: 8, net: [390, 390], vatRate: 0, everyMonths: 3 },
  { notes: words.train, category: 'TRAVEL', dayOfMonth: 11, net: [90, 340], vatRate: 0 },
  {
    notes: words.meetingRoom,
    category: 'PREMISES',
    dayOfMonth: 14,
    net: [120, 360],
    vatRate: 20,
    everyMonths: 2,
    vendor: 'bureaux',
  },
  { notes: words.lunch, category: 'TRAVEL', dayOfMonth: 18, net: [45, 130], vatRate: 10 },
  { notes: words.laptop, category: 'FR-EQUIPMENT', dayOfMonth: 21, net: [1100, 1600], vatRate: 20, everyMonths: 5 },
  { notes: words.bankFees, category: 'COSTS', dayOfMonth: 25, net: [18, 26], vatRate: 0 },
  { notes: words.salaries, category: 'PAYROLL', dayOfMonth: 28, net: [7400, 7900], vatRate: 0 },
];

function withVat(net: Decimal | number, rate: number): { amount: Decimal; vat: Decimal } {
  const vat = percentOf(net, rate).round(2);
  return { amount: vat.plus(net).toFixed(2), vat: vat.toFixed(2) };
}

async function stockCatalogue(stage: Stage, day: Day): Promise<void> {
  const items = [
    ['AUDIT', sampleText.audit, 8400, 3900],
    ['ONCALL', words.onCall, 450, 300],
    ['WORKSHOP', sampleText.workshop, 1250, 500],
  ] as const;
  for (const [sku, name, salePrice, purchasePrice] of items) {
    await stage.call(day, 'items.create', { sku, name: stage.t(name), salePrice, purchasePrice, tax: '20%' });
  }
}

async function payCosts(stage: Stage, offset: number): Promise<void> {
  const month = stage.monthAt(offset);
  for (const { notes, category, dayOfMonth, net, vatRate, everyMonths = 1, vendor } of costs) {
    const date = dayIn(month, dayOfMonth);
    if (offset % everyMonths !== 0 || date > stage.today) continue;
    const payment = { ...withVat(stage.between(...net), vatRate), category, notes: stage.t(notes) };
    const reference = `F-${stage.between(10_000, 99_999)}`;
    if (vendor)
      await stage.call(date, 'vendorPayments.create', { ...payment, user: vendor, agreement: 1, reference }, 'bastien');
    else await stage.call(date, 'expenses.create', payment, 'bastien');
  }
}

/** Each approved timesheet is paid to its supplier at the purchase price, a little after the customer pays. */
async function paySuppliers(stage: Stage): Promise<void> {
  const { rows } = await stage.call(stage.today, 'timesheets.list', {
    status: TimesheetStatus.approved,
    sort_by: 'id',
    size: 1000,
  });
  for (const { id, month, days, number } of rows) {
    const date = addDays(periodOf(month).end, SUPPLIER_TERM_DAYS);
    if (date > stage.today) continue;
    const { entries } = await stage.call(date, 'timesheets.get', { id });
    const agreement = await stage.call(date, 'agreements.get', { id: entries[0]?.agreement.value ?? 0 });
    if (!agreement.supplier) continue;
    const net = exact(agreement.services[0]?.purchasePrice ?? 0).times(days);
    const payment = {
      ...withVat(net.toFixed(2), 20),
      user: agreement.supplier,
      agreement: agreement.id,
      reference: `F-${month}`,
      notes: stage.t(words.timesheet({ number })),
    };
    await stage.call(date, 'supplierPayments.create', payment, 'bastien');
  }
}

async function save(stage: Stage, opened: Day): Promise<void> {
  const { bankName, bankPhone, bankAddress } = await stage.call(opened, 'accounts.get', { id: 1 });
  const savings = await stage.call(opened, 'accounts.create', {
    bankName,
    bankPhone,
    bankAddress,
    name: stage.t(words.savings),
    number: SAVINGS_NUMBER,
    balance: 15_000,
  });
  for (const offset of [-7, -4, -1]) {
    const transfer = { toAccount: savings.id, amount: stage.between(3, 6) * 1000, notes: stage.t(words.setAside) };
    await stage.call(dayIn(stage.monthAt(offset), 15), 'transfers.create', transfer);
  }
  const interest = { account: savings.id, amount: 187.5, category: 'FR-INTEREST', notes: stage.t(words.interest) };
  await stage.call(periodOf(stage.monthAt(-6)).end, 'otherIncome.create', interest);
}

/** On the oldest invoice that is still unpaid, so that nothing is left to refund. */
async function creditOneDay(stage: Stage): Promise<void> {
  const { rows } = await stage.call(stage.today, 'invoices.list', {
    status: InvoiceStatus.overdue,
    sort_by: 'issuedate',
    size: 1,
  });
  for (const { id, issuedate } of rows) {
    const { services } = await stage.call(issuedate, 'invoices.get', { id });
    const credit = {
      id,
      services: services.slice(0, 1).map(({ name }) => ({ name })),
      reason: stage.t(words.dayNotWorked),
    };
    await stage.call(addDays(issuedate, 20), 'corrections.credit', credit, 'bastien');
  }
}

/** The year's money out: running costs, suppliers and savings, with a catalogue and a credit note. */
export async function playSpending(stage: Stage): Promise<void> {
  const opened = dayIn(stage.monthAt(-MONTHS), 1);
  for (const id of ['FR-SALARIES', 'FR-RENT', 'FR-TRAVEL'])
    await stage.call(opened, 'categories.update', { id, status: 0 });
  for (const [reference, name, color, accountCode] of categories) {
    await stage.call(opened, 'categories.create', {
      reference,
      name: stage.t(name),
      type: 'debit',
      color,
      accountCode,
    });
  }
  await stockCatalogue(stage, opened);
  for (let offset = 1 - MONTHS; offset <= 0; offset += 1) await payCosts(stage, offset);
  await paySuppliers(stage);
  await save(stage, opened);
  await creditOneDay(stage);
}
