import { november } from '../../../support/firm.ts';
import { bankAccount, openFirmWithDollars, yen } from '../../../support/money.ts';
import { southCompany } from '../../../support/people.ts';
import { ibanOf } from '../../../support/purchases.ts';
import { addPlainRows } from './plain-rows.ts';

const file = (name, ...lines) => ({ name, bytes: Buffer.from(lines.join('\n')) });

/**
 * Small books with a row in every table of the books; a plain one gets its row by itself. Where a table has rows of
 * several kinds, the last is in a foreign currency, and so the hardest to work out again.
 */
export async function openBusyBooks() {
  const firm = await openFirmWithDollars();
  const { call } = firm;
  const upload = async (name) => (await call('files.uploadFile', { file: file(name, name) })).fileName;
  const [attachment, image] = [await upload('receipt.txt'), await upload('second.txt')];
  await call('companies.create', southCompany);
  await call('currencies.create', yen);
  await call('accounts.create', bankAccount('Yens', 'JPY', 500));
  await call('taxes.create', { name: 'Local', rate: 8.5 });
  await call('categories.create', { name: 'Rent', reference: 'RENT', type: 'debit' });
  await call('paymentMethods.create', { name: 'Voucher', iso: 'VOU' });
  await call('holidays.create', { date: '2026-12-24', name: 'Bridge' });
  await call('contacts.update', { id: 'lumen', language: 'fr' });
  await call('contacts.update', { id: 'okapi', notes: 'Prefers transfers' });
  await call('settings.updateInvoice', {
    due_days: 30,
    supply: 'both',
    vat_basis: 'invoices',
    vat_on_debits: true,
    number_at: 'issue',
  });
  await call('settings.updateLocalization', {
    timezone: 'Europe/Brussels',
    financial_year_start: '2026-04-01',
    financial_year_end: '2027-03-31',
  });
  await call('settings.updateContacts', { kind: 'vendor', number_prefix: 'V', number_digit: 3 });
  await call('settings.updateCreditNote', { number_prefix: 'AV{YYYY}-' });
  const consultant = await firm.signInAs('ROLE_CONSULTANT');

  await call('imports.run', {
    kind: 'expense',
    file: file('a.csv', 'date,amount,notes,category', '2026-11-03,4.20,Coffee,COSTS'),
  });
  await call('imports.run', {
    kind: 'invoice',
    file: file('b.csv', 'number,customer,date,name,price,paid before', 'OLD-1,lumen,2026-01-05,Audit,900,400'),
  });
  const whole = await call('agreements.create', {
    customer: 'lumen',
    supplier: 'okapi',
    supplierCategory: 'COSTS',
    start: '2026-01-01',
    end: '2026-12-31',
    attachments: [attachment],
    services: [
      {
        name: 'Audit',
        quantity: 2,
        salePrice: 900,
        purchasePrice: 700,
        customerTax: '20%',
        supplierTax: '10%',
        consultant: consultant.user.id,
      },
    ],
  });
  await call('agreements.generateInvoices', { id: whole.id });
  const deal = await call('agreements.create', {
    customer: 'lumen',
    inHouse: true,
    start: '2026-10-01',
    end: '2027-09-30',
    services: [
      { name: 'Portal', kind: 'fixed', salePrice: 6000, customerTax: '20%' },
      { name: 'Support', kind: 'recurring', every: 'month', salePrice: 400, customerTax: '20%' },
    ],
    milestones: [{ name: 'Delivery', percent: 100, date: '2027-01-15' }],
  });
  await call('agreements.reach', { id: deal.id, name: 'Delivery' });
  await call('agreements.changeRate', { id: deal.id, service: 'Support', from: '2027-01-01', salePrice: 420 });
  const days = { customer: 'lumen', entries: november.slice(0, 3), attachment, status: 2 };
  await call('timesheets.create', { ...days, month: '2026-10', entries: [{ ...november[0], dayOfMonth: 13 }] });
  await call(
    'timesheets.generateInvoices',
    await call('timesheets.create', { ...days, month: '2026-11' }).then(({ id }) => ({ id })),
  );

  await call('absences.create', { consultant: consultant.user.id, type: 'rtt', from: '2026-11-20' });
  const claim = await call('claims.create', { km: 12, category: 'Rent', agreement: deal.id, attachment });
  await call('claims.approve', { id: claim.id });
  await call('claims.pay', { id: claim.id });
  const retainer = await call('agreements.create', {
    customer: 'lumen',
    inHouse: true,
    services: [{ name: 'Advice', quantity: 4, salePrice: 500, customerTax: '20%' }],
  });
  for (const amount of [1200, 800])
    await call('invoices.markSent', { id: (await call('agreements.deposit', { id: retainer.id, amount })).id });
  const [covered] = (await call('agreements.generateInvoices', { id: retainer.id })).invoices;
  await call('invoices.markSent', { id: covered.id });
  await call('corrections.credit', { id: covered.id, services: [{ name: 'Advice', quantity: 1 }] });

  const paid = await firm.issued();
  const services = [
    { name: 'Days', quantity: 10, price: 650, tax: '20%' },
    { name: 'Books', quantity: 3, price: 41.5, tax: 'Local' },
  ];
  const { id } = await firm.issued({
    currency: 'USD',
    services,
    discountType: 2,
    discountValue: 5,
    attachments: [image],
    serviceStart: '2026-11-01',
    serviceEnd: '2026-11-30',
  });
  await call('corrections.credit', { id, services: [{ name: 'Days', quantity: 1, price: 650 }] });
  await call('corrections.credit', { id, services: [{ name: 'Books', quantity: 2, price: 41.5 }] });
  await call('corrections.writeOff', { id, amount: 10, reason: 'Disputed' });

  await call('statements.import', {
    file: file('d.csv', 'day,amount,label', '2026-11-21,-9,Shop', '2026-11-22,9,Shop'),
    map: ['day=date'],
  });
  await call('statements.match', { id: 2, cancels: 1 });
  const line = (id, more = '') => `<STMTTRN><DTPOSTED>20261123<TRNAMT>-3<FITID>${id}${more}<NAME>Cafe</STMTTRN>`;
  const corrected = line('A') + line('B', '<CORRECTFITID>A<CORRECTACTION>REPLACE');
  await call('statements.import', {
    file: file('e.ofx', `<OFX><STMTRS><CURDEF>EUR<BANKTRANLIST>${corrected}</BANKTRANLIST></STMTRS></OFX>`),
  });
  await call('plans.create', {
    name: 'Rent',
    amount: -900,
    day: 5,
    end: '2027-12-31',
    category: 'Rent',
    supplier: 'okapi',
    tax: '20%',
  });
  await call('bankRules.create', { contains: 'Landlord', category: 'Rent', tax: '20%', account: 'Dollars' });
  await call('statements.import', {
    file: file('c.csv', 'date,amount,label', '2026-11-20,-7,Unknown', '2026-12-01,15200,Lumen'),
  });
  await call('statements.match', { id: 5, invoices: [{ invoice: paid.id }], fee: 10, category: 'Rent' });
  const advance = await call('revenues.create', { customer: 'lumen', onAccount: true, currency: 'USD', amount: 50 });
  await call('credit.refund', { id: advance.id, amount: 5 });
  await call('revenues.create', {
    invoice: (await firm.issued({ currency: 'USD' })).id,
    amount: 15_230,
    overpay: true,
  });
  await call('credit.apply', { id });
  const foreign = { amount: 120, account: 'Yens', attachment };
  await call('revenues.create', { ...foreign, invoice: id });
  await call('supplierPayments.create', { ...foreign, user: 'okapi', agreement: whole.id, currency: 'USD', vat: 20 });
  await call('transfers.create', { fromAccount: 'Dollars', toAccount: 'Yens', amount: 100 });
  await call('accounts.update', { id: 1, number: ibanOf(0) });
  await call('agreements.update', { id: whole.id, purchaseCurrency: 'EUR' });
  const approve = async (number, price, fields) => {
    const services = [{ name: 'Audit', price, tax: '20%' }];
    const { id } = await call('bills.create', { supplier: 'okapi', number, services, ...fields });
    return call('bills.approve', { id });
  };
  const bill = await approve('B-1', 700, { agreement: whole.id, month: '2026-11', iban: ibanOf(1), attachment });
  await call('bills.confirmIban', { id: bill.id });
  await approve('B-2', 50, { corrects: bill.id });
  await approve('B-3', 20, { kind: 'credit' });
  await call('users.update', { id: 'claire', iban: ibanOf(2) });
  await call('claims.approve', { id: (await call('claims.create', { km: 3 })).id });
  await call('paymentRuns.cancel', { id: (await call('paymentRuns.create')).id });
  await call('paymentRuns.confirm', { id: (await call('paymentRuns.create')).id });
  await addPlainRows(firm);
  await call('month.lock', { month: '2026-09' });
  return firm;
}
