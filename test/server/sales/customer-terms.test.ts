import { describe, expect, it } from 'vitest';
import { dataEngineer, lumen, november, openFirmWithAgreement } from '../../support/firm.ts';
import { startSmtp } from '../../support/smtp.ts';
import { textOf } from '../../templates/pdf/read-pdf.ts';

const plain = (words) => words.replace(/\s+/g, ' ');
const setLumen = (firm, fields) => firm.call('contacts.update', { id: 'lumen', ...fields });
const pdfOf = async (firm, area, id) => plain(await textOf(await firm.call(`${area}.export`, { id })));

async function openMailingFirm() {
  const smtp = await startSmtp();
  return { smtp, firm: await openFirmWithAgreement({ mailUrl: smtp.url }) };
}

async function generated(firm) {
  const { id } = await firm.call('timesheets.create', { customer: 'lumen', month: '2026-11', entries: november });
  await firm.call('timesheets.approve', { id });
  return (await firm.call('timesheets.generateInvoices', { id })).invoices[0];
}

describe('a due date', () => {
  it('follows the agreement, else the customer, else the company', async () => {
    const firm = await openFirmWithAgreement({ today: '2027-01-15' });
    expect(await firm.draft()).toMatchObject({ duedate: '2027-03-01', terms: '45' });
    await setLumen(firm, { terms: 60 });
    expect(await firm.draft()).toMatchObject({ duedate: '2027-03-16', terms: '60' });
    await firm.call('agreements.update', { id: firm.agreement.id, terms: '30-EOM-10' });
    expect(await generated(firm)).toMatchObject({ duedate: '2027-03-10', terms: '30-eom-10' });
    expect((await firm.server.check()).faults).toEqual([]);
  });

  it('moves with a draft’s date, by the terms or by the distance that was typed', async () => {
    const firm = await openFirmWithAgreement({ today: '2027-01-15' });
    await setLumen(firm, { terms: '45-eom' });
    const drafts = [
      await firm.draft(),
      await firm.draft({ duedate: '2027-03-31' }),
      await firm.draft({ duedate: '2027-01-25' }),
    ];
    const moved = [];
    for (const { id } of drafts)
      moved.push((await firm.call('invoices.update', { id, issuedate: '2027-01-05' })).duedate);
    expect(moved).toEqual(['2027-02-28', '2027-02-28', '2027-01-15']);

    await setLumen(firm, { terms: '10' });
    const read = await firm.call('invoices.get', { id: drafts[0].id });
    expect(await firm.call('invoices.update', read)).toMatchObject({ duedate: '2027-02-28', terms: '45-eom' });
  });

  it('is worked out again when the draft is redated at issue', async () => {
    const firm = await openFirmWithAgreement({ today: '2027-01-15' });
    await firm.call('settings.updateInvoice', { number_at: 'issue' });
    await setLumen(firm, { terms: 'eom-45' });
    const { id } = await firm.draft({ issuedate: '2026-12-31' });
    await firm.issued();
    expect(await firm.call('invoices.markSent', { id })).toMatchObject({
      issuedate: '2027-01-15',
      duedate: '2027-03-17',
    });
  });
});

it('refuses terms that cannot be read, and any on a supplier', async () => {
  const firm = await openFirmWithAgreement();
  const wrong = {
    terms: 'net 30',
    billingEmail: 'a@b.example, ap',
    language: 'de',
    eAddress: '12345',
    buyerReference: 'a\nb',
  };
  const { errors } = await firm.refusal('contacts.update', { id: 'lumen', ...wrong });
  expect(Object.keys(errors).sort()).toEqual(Object.keys(wrong).sort());
  expect(errors.billingEmail).toBe('“ap” is not an email address');
  const billingCc = Array.from({ length: 11 }, (_, index) => `a${index}@b.example`).join();
  expect((await firm.refusal('contacts.update', { id: 'lumen', billingCc })).errors.billingCc).toContain('10');
  expect((await firm.refusal('contacts.update', { id: 'okapi', buyerReference: 'A' })).errors).toEqual({
    buyerReference: 'applies only to a customer',
  });
  const okapi = await firm.call('contacts.get', { id: 'okapi' });
  expect(await firm.call('contacts.update', okapi)).toMatchObject({ terms: '', billingEmail: [] });
});

it('gives the default tax to new lines and services that name none', async () => {
  const firm = await openFirmWithAgreement();
  const { tax } = await setLumen(firm, { tax: '10%' });
  expect((await firm.refusal('taxes.delete', { id: tax.value })).status).toBe(422);
  const line = { name: 'Audit', price: 100 };
  const draft = await firm.draft({ services: [line, { ...line, tax: '20%' }, { ...line, tax: null }] });
  expect(draft.services.map(({ taxAmount }) => taxAmount)).toEqual([10, 20, 0]);
  expect(draft.notices ?? []).toEqual([]);
  const {
    id,
    services: [first],
  } = firm.agreement;
  const services = [{ id: first.id, name: dataEngineer.name }, { name: 'Audit' }, { name: 'Gift', customerTax: null }];
  const agreement = await firm.call('agreements.update', { id, services });
  expect(agreement.services.map(({ customerTax }) => customerTax?.value2)).toEqual([20, 10, undefined]);
});

describe('billing addresses', () => {
  const lists = {
    billingEmail: 'pay@lumen.example; scan@lumen.example',
    billingCc: ['pmo@lumen.example', 'PAY@lumen.example'],
  };
  const everyone = ['pay@lumen.example', 'scan@lumen.example', 'pmo@lumen.example'];

  it('get invoices, reminders and credit notes, and the contact gets timesheets', async () => {
    const { firm, smtp } = await openMailingFirm();
    await setLumen(firm, lists);
    const { id, timesheet } = await generated(firm);
    await firm.call('sending.invoice', { id });
    firm.setToday('2027-03-01');
    await firm.call('sending.reminder', { id });
    await firm.call('corrections.credit', { id, reason: 'Error', services: [{ name: 'Day', price: 650, tax: '20%' }] });
    await firm.call('sending.creditNote', { id: 1 });
    await firm.call('sending.timesheet', { id: timesheet.value });
    expect(smtp.received.map(({ recipients }) => recipients)).toEqual([everyone, everyone, everyone, [lumen.email]]);
    expect(smtp.received[0].cc.text).toBe('pmo@lumen.example');
    expect(smtp.received[0].text).toContain('Hello Lumen SAS,');
    expect(smtp.received[3].text).toContain('Hello Ana Roy,');
  });

  it('all get a mail, or none does', async () => {
    const { firm, smtp } = await openMailingFirm();
    await setLumen(firm, lists);
    smtp.refusals['pay@lumen.example'] = 550;
    const { id } = await firm.draft();
    expect((await firm.refusal('sending.invoice', { id })).detail).toContain('Mailbox unavailable (pay@lumen.example)');
    expect(smtp.received).toEqual([]);
    await setLumen(firm, { billingEmail: 'scan@lumen.example', billingCc: '' });
    await firm.call('sending.invoice', { id });
    expect(smtp.received.map(({ recipients }) => recipients)).toEqual([['scan@lumen.example']]);
  });
});

describe('a customer’s language', () => {
  it('is that of the whole PDF, its mail, its timesheet and its credit note, once and for all', async () => {
    const { firm, smtp } = await openMailingFirm();
    await firm.call('settings.updateLocalization', { language: 'fr' });
    await firm.call('currencies.update', {
      id: 'EUR',
      symbolPosition: 'right',
      decimalMark: ',',
      thousandSeparator: ' ',
    });
    await firm.call('settings.updateInvoice', { item_name: 'Prestation' });
    await setLumen(firm, { language: 'en' });
    const { id } = await generated(firm);
    await firm.call('invoices.markSent', { id });
    await setLumen(firm, { language: null });

    await firm.call('sending.invoice', { id });
    const [{ text, attachments }] = smtp.received;
    expect(text).toMatch(/Total: €15,210.00.*Due date: 15 Jan 2027/s);
    const [invoice, timesheet] = await Promise.all(
      attachments.map(({ content }) => textOf({ bytes: new Uint8Array(content) })),
    );
    for (const words of [
      'Description Quantity Unit price',
      'November 2026',
      '19.5 d €650.00',
      '1 Dec 2026',
      'A fixed fee of €40',
    ])
      expect(plain(invoice)).toContain(words);
    expect(plain(timesheet)).toContain('19.5 days');
    await firm.call('corrections.credit', { id, reason: 'Error', services: [{ name: 'Day', price: 650, tax: '20%' }] });
    expect(await pdfOf(firm, 'creditNotes', 1)).toContain('Total credited €780.00');
    expect(await pdfOf(firm, 'invoices', (await firm.draft()).id)).toMatch(
      /Prestation Quantité.*15 210,00 €.*Indemnité/,
    );
  });

  it('is French for an American firm’s French customer, but for the firm’s own words', async () => {
    const firm = await openFirmWithAgreement();
    await firm.call('settings.updateLocalization', { date_format: 'MM/DD/YYYY' });
    await firm.call('settings.updateInvoice', { early_payment_terms: '2% within ten days.' });
    await setLumen(firm, { language: 'fr' });
    expect(await pdfOf(firm, 'invoices', (await firm.draft()).id)).toMatch(
      /01\/12\/2026.*19,5 650,00 €.*Pénalités de retard.*2% within ten days/,
    );
  });
});

it('freezes the buyer’s reference and address, which e-invoices carry', async () => {
  const firm = await openFirmWithAgreement();
  const place = { postalCode: '59000', city: 'Lille', country: 'FR' };
  await firm.call('settings.updateCompanyInfo', {
    ...place,
    address: '3 rue Neuve',
    siren: '987654324',
    tax: 'FR14987654324',
  });
  await setLumen(firm, { ...place, buyerReference: 'R&D 42', eAddress: '123456782_ACHATS' });
  const { id } = await firm.issued();
  const { notices } = await setLumen(firm, { buyerReference: 'Other', eAddress: '987654324' });
  expect(notices).toMatchObject([{ code: 'other-siren' }]);
  const xml = async (format) => Buffer.from((await firm.call('invoices.export', { id, format })).bytes).toString();
  expect(await xml('cii')).toMatch(/<ram:BuyerReference>R&amp;D 42<.*schemeID="0225">123456782_ACHATS</s);
  expect(await xml('ubl')).toMatch(/<cbc:BuyerReference>R&amp;D 42<.*EndpointID schemeID="0225">123456782_ACHATS</s);
  expect(await pdfOf(firm, 'invoices', id)).toContain('Your reference R&D 42');
});
