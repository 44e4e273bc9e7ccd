import { expect, test } from 'vitest';
import { dataEngineer, lumen, november, okapi, openFirm } from '../../support/firm.ts';
import { startSmtp } from '../../support/smtp.ts';
import { misplacedText, textOf } from '../../templates/pdf/read-pdf.ts';

const portal = { name: 'Portal', kind: 'fixed', salePrice: 60_000, purchasePrice: 41_111, customerTax: '20%' };
const hosting = { name: 'Hosting', kind: 'recurring', every: 'month', salePrice: 4000, customerTax: '20%' };
const milestones = [
  { name: 'Design', percent: 40, date: '2026-11-15' },
  { name: 'Delivery', percent: 60 },
];
const novemberSheet = { customer: 'lumen', month: '2026-11', entries: november };
const codesOf = ({ notices = [] }) => notices.map(({ code }) => code);

/** On 1 December 2026. */
async function openQuotingFirm(fields = {}) {
  const firm = await openFirm();
  await firm.call('contacts.create', lumen);
  await firm.call('contacts.create', okapi);
  const usual = { customer: 'lumen', supplier: 'okapi', start: '2026-10-16', end: '2027-03-31' };
  const quote = (own = {}) => firm.call('agreements.create', { ...usual, services: [dataEngineer], ...own });
  const mailing = async () => {
    const smtp = await startSmtp();
    await firm.call('mailSettings.update', { url: smtp.url });
    return smtp;
  };
  const pdf = async (id = 1) => textOf(await firm.call('quotes.export', { id }));
  return { ...firm, quote, mailing, pdf, first: await quote(fields) };
}

test('the PDF has the lines, the validity, the schedule, the terms and a place to sign, and nothing of the costs', async () => {
  const { call, pdf } = await openQuotingFirm({
    services: [dataEngineer, portal, hosting, { name: 'Bench', salePrice: 0, purchasePrice: 333 }],
    milestones,
    terms: '30-eom-10',
    notes: 'Thin margin',
    quoteText: 'A portal for the dealers',
  });
  await call('agreements.changeRate', { id: 1, service: 1, from: '2027-01-01', salePrice: 700, purchasePrice: 555 });
  const text = await pdf();
  for (const said of [
    'Quote AGR-00001',
    'Valid until 31-12-2026',
    '16-10-2026 to 31-03-2027',
    'A portal for the dealers',
    'Data engineer Per day worked From 01-01-2027: €700.00 210 d €650.00',
    'Portal Fixed price 1 €60,000.00',
    '16-10-2026 to 31-10-2026, pro rata 1 €2,064.52',
    '5 months €4,000.00 20% €20,000.00',
    'Subtotal €218,564.52 VAT €43,712.90 Total €262,277.42',
    'Design 15-11-2026 40% €24,000.00 Delivery On completion 60% €36,000.00',
    '30 days, end of month, on day 10',
    'Bon pour accord',
  ])
    expect(text).toContain(said);
  expect(text).not.toMatch(/Okapi|520|555|41,111|Bench|Thin margin|DRAFT|Invoice date|IBAN/);
  expect(await misplacedText(await call('quotes.export', { id: 1 }))).toEqual([]);
});

test('once answered, the PDF cannot be signed', async () => {
  const { call, quote, pdf } = await openQuotingFirm();
  await quote();
  await call('quotes.accept', { id: 1, orderNumber: 'PO-7' });
  await call('quotes.decline', { id: 2, reason: 'Too dear' });
  expect(await pdf(1)).toMatch(/Agreement AGR-00001.*Quote accepted on 01-12-2026 Order number PO-7/);
  expect(await pdf(1)).not.toMatch(/Valid until|Bon pour accord/);
  expect(await pdf(2)).toMatch(/Quote AGR-00002.*DECLINED/);
  expect(await pdf(2)).not.toMatch(/Bon pour accord|Too dear/);
});

test('it is mailed to the customer’s own address, in their language, and stays a Draft', async () => {
  const { call, mailing, setToday, pdf } = await openQuotingFirm();
  const smtp = await mailing();
  const billing = { billingEmail: 'pay@lumen.example', billingCc: 'cc@lumen.example' };
  await call('contacts.update', { id: 'lumen', language: 'fr', ...billing });

  expect(await call('sending.quote', { id: 1 })).toMatchObject({ status: 0, quote: 'sent', sentOn: '2026-12-01' });

  const [mail] = smtp.received;
  expect(mail).toMatchObject({ recipients: ['ap@lumen.example'], subject: 'Atelier Nord – Devis AGR-00001' });
  expect(mail.text).toMatch(/Total TTC.*163.800,00.€\n.*31\/12\/2026/);
  expect(await textOf({ bytes: mail.attachments[0].content })).toContain('Par jour travaillé');
  setToday('2026-12-10');
  expect(await pdf()).toContain('Date du devis 01/12/2026');
  await call('agreements.update', { id: 1, services: [{ id: 1, salePrice: 600 }] });
  expect(Buffer.from((await call('quotes.export', { id: 1, asSent: true })).bytes)).toEqual(
    mail.attachments[0].content,
  );
});

test('a quote that could not leave is not sent, and its mail is dropped once it is answered', async () => {
  const { call, refusal, mailing } = await openQuotingFirm();
  expect((await refusal('sending.quote', { id: 1 })).code).toBe('mail-not-set-up');
  const smtp = await mailing();
  smtp.down = true;
  expect((await refusal('sending.quote', { id: 1 })).code).toBe('mail-failed');
  expect((await call('agreements.get', { id: 1 })).quote).toBe('unsent');
  await call('quotes.decline', { id: 1 });
  await call('mails.retryAll');
  expect((await call('mails.list')).rows).toMatchObject([{ kind: 'quote', status: 'cancelled' }]);
  expect((await refusal('sending.quote', { id: 1 })).detail).toContain('declined on 2026-12-01');
});

test('past its validity it is not mailed, and is exported and accepted with a warning', async () => {
  const { call, refusal, mailing, quote } = await openQuotingFirm({ validUntil: '2026-11-30' });
  await mailing();
  await quote({ validUntil: '2026-11-30' });
  expect((await refusal('sending.quote', { id: 1 })).code).toBe('quote-expired');
  expect(codesOf(await call('quotes.export', { id: 1 }))).toEqual(['quote-expired']);
  expect(codesOf(await call('quotes.accept', { id: 1 }))).toEqual(['quote-expired']);
  expect(codesOf(await call('quotes.accept', { id: 2, date: '2026-11-30' }))).toEqual([]);
});

test('a Draft with no validity never expires, and gets the usual one when it is mailed', async () => {
  const { call, mailing, pdf } = await openQuotingFirm();
  await mailing();
  expect(await call('agreements.update', { id: 1, validUntil: null })).toMatchObject({ quote: 'unsent' });
  expect(await pdf()).toContain('Valid until 31-12-2026');
  expect((await call('sending.quote', { id: 1 })).validUntil).toBe('2026-12-31');
});

test('an answer can be repeated, and is refused in the wrong state', async () => {
  const { call, refusal, quote, server } = await openQuotingFirm();
  await quote();
  await quote({ status: 'active' });
  expect((await refusal('quotes.accept', { id: 1, date: '2026-12-02' })).errors.date).toContain('future');

  const accepted = await call('quotes.accept', { id: 1, orderNumber: 'PO-7' });
  expect(accepted).toMatchObject({ status: 1, quote: 'accepted', orderNumber: 'PO-7', acceptedOn: '2026-12-01' });
  expect(await call('quotes.accept', { id: 1, orderNumber: 'PO-7' })).toMatchObject({
    version: accepted.version,
    notices: [{ code: 'unchanged' }],
  });
  expect((await refusal('quotes.accept', { id: 1, orderNumber: 'PO-8' })).code).toBe('already-accepted');
  expect((await refusal('quotes.decline', { id: 1 })).detail).toContain('was accepted on 2026-12-01');

  expect(await call('quotes.decline', { id: 2 })).toMatchObject({ status: 2, quote: 'declined', declineReason: '' });
  expect((await call('quotes.decline', { id: 2, reason: 'Too dear' })).declineReason).toBe('Too dear');
  expect(await call('quotes.decline', { id: 2 })).toMatchObject({
    declineReason: 'Too dear',
    notices: [{ code: 'unchanged' }],
  });
  expect((await refusal('quotes.accept', { id: 2 })).detail).toContain('declined on 2026-12-01');
  for (const name of ['quotes.accept', 'quotes.decline'])
    expect((await refusal(name, { id: 3 })).code).toBe('not-a-quote');
  expect((await server.check()).faults).toEqual([]);
});

test('a change of status takes back the answer that it contradicts', async () => {
  const { call, quote } = await openQuotingFirm();
  await quote();
  await call('quotes.accept', { id: 1 });
  const declined = await call('quotes.decline', { id: 2, reason: 'Too dear' });
  expect((await call('agreements.update', declined)).quote).toBe('declined');
  expect((await call('agreements.update', { id: 1, status: 'closed' })).quote).toBe('accepted');
  for (const id of [1, 2]) {
    const reopened = await call('agreements.update', { id, status: 'draft' });
    expect(reopened).toMatchObject({ quote: 'unsent', acceptedOn: null, declinedOn: null, declineReason: '' });
    expect(codesOf(reopened)).toContain('answer-withdrawn');
  }
});

test('the list tells the states apart, and filters by each', async () => {
  const { call, quote, mailing } = await openQuotingFirm({ validUntil: '2026-12-01' });
  await mailing();
  for (const own of [{}, { validUntil: '2026-11-30' }, {}, {}, { status: 'active' }]) await quote(own);
  await call('sending.quote', { id: 2 });
  await call('quotes.accept', { id: 4 });
  await call('quotes.decline', { id: 5 });
  const states = ['unsent', 'sent', 'expired', 'accepted', 'declined'];
  const { rows } = await call('agreements.list', { sort_by: 'id', sort_dir: 'ASC' });
  expect(rows.map((row) => row.quote)).toEqual([...states, null]);
  expect(rows.map((row) => row.status)).toEqual([0, 0, 0, 1, 2, 1]);
  for (const [index, state] of states.entries())
    expect((await call('agreements.list', { quote: state })).rows.map(({ id }) => id)).toEqual([index + 1]);
});

test('a declined quote takes no more time and no invoice', async () => {
  const { call, refusal, quote } = await openQuotingFirm();
  await call('timesheets.create', novemberSheet);
  const { invoices } = await call('timesheets.generateInvoices', { id: 1 });
  expect((await refusal('quotes.decline', { id: 1 })).detail).toContain(invoices[0].invoiceNumber);
  await call('invoices.delete', { id: invoices[0].id });
  expect(codesOf(await call('quotes.decline', { id: 1 }))).toEqual(['time-booked']);

  const december = { ...novemberSheet, month: '2026-12' };
  for (const [name, input] of [
    ['timesheets.create', december],
    ['timesheets.generateInvoices', { id: 1 }],
    ['agreements.generateInvoices', { id: 1 }],
    ['invoices.create', { customer: 'lumen', agreement: 1, services: [{ name: 'Audit', price: 100 }] }],
  ])
    expect((await refusal(name, input)).code).toBe('quote-declined');
  expect(await call('agreements.serviceOptions', { customer: 'lumen' })).toEqual([]);
  expect((await call('timesheets.update', { id: 1, entries: november.slice(1) })).entries).toHaveLength(19);

  await quote();
  expect((await call('timesheets.create', december)).entries[0].agreement.label).toBe('AGR-00002');
});

test('a quote is neither billed by the month nor counted in a report', async () => {
  const { call, quote, mailing } = await openQuotingFirm({ services: [portal, hosting], milestones });
  await mailing();
  await call('sending.quote', { id: 1 });
  await quote({ services: [portal, hosting], milestones });
  await call('quotes.decline', { id: 2 });
  await call('month.bill', { month: '2026-11' });
  expect((await call('invoices.list')).total).toBe(0);
  const margin = await call('reports.margin', { year: 2026 });
  expect(margin.rows).toEqual([]);
});

test('the check finds an answer that the status contradicts', async () => {
  const { call, inDatabase, server } = await openQuotingFirm();
  await call('quotes.decline', { id: 1 });
  await inDatabase(async (db) => {
    await db.updateTable('agreements').set({ status: 1 }).execute();
    await db.deleteFrom('audit_log').where('table_name', '=', 'agreements').execute();
  });
  expect(JSON.stringify((await server.check()).faults)).toContain('declined_on');
});
