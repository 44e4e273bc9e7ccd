import { expect, test } from 'vitest';
import { november, openFirmWithAgreement } from '../../../support/firm.ts';
import { textOf } from '../../../templates/pdf/read-pdf.ts';
import { openMailingFirm } from './mailing-firm.ts';

const novemberSheet = { customer: 'lumen', month: '2026-11', entries: november };

test('sending a draft issues it, and mails its PDF with the timesheet that it bills', async () => {
  const { call, smtp, events } = await openMailingFirm();
  await call('timesheets.create', novemberSheet);
  await call('timesheets.generateInvoices', { id: 1 });

  expect(await call('sending.invoice', { id: 'INV-00001' })).toMatchObject({ status: 1 });

  const [mail] = smtp.received;
  expect(mail).toMatchObject({ recipients: ['ap@lumen.example'], subject: 'Invoice INV-00001 from Atelier Nord' });
  expect(mail.from.value).toEqual([{ name: 'Atelier Nord', address: 'claire@example.com' }]);
  expect(mail.text).toContain('Amount due: €15,210.00');
  expect(mail.text).not.toMatch(/IBAN|order|[{}]/);
  expect(mail.attachments.map(({ filename }) => filename)).toEqual(['INV-00001.pdf', 'TS-00001.pdf']);
  const pdf = await textOf({ bytes: new Uint8Array(mail.attachments[0].content) });
  expect(pdf).toContain('15,210.00');
  expect(pdf).not.toMatch(/draft/i);
  expect(await events(1)).toEqual(['generated', 'issued', 'mailed']);
});

test('with no transport, a send is refused and nothing changes', async () => {
  const { call, refusal, draft } = await openFirmWithAgreement();
  const { id } = await draft();
  await call('timesheets.create', novemberSheet);

  expect(await refusal('sending.invoice', { id })).toMatchObject({ status: 422, code: 'mail-not-set-up' });
  expect(await refusal('sending.timesheet', { id: 1 })).toMatchObject({ code: 'mail-not-set-up' });
  expect(await call('invoices.get', { id })).toMatchObject({ status: 0 });
  expect(await call('timesheets.get', { id: 1 })).toMatchObject({ status: 0 });
  expect((await call('mails.list')).total).toBe(0);
});

test('a Factur-X invoice is checked before it is issued, and then mailed with its XML', async () => {
  const { call, refusal, draft, smtp, queue } = await openMailingFirm();
  await call('settings.updateInvoice', { pdf_format: 'facturx' });
  const { id } = await draft();

  expect(await refusal('sending.invoice', { id })).toMatchObject({ code: 'e-invoice-incomplete' });
  expect(await call('invoices.get', { id })).toMatchObject({ status: 0 });
  expect(await queue()).toEqual([]);

  const place = { postalCode: '59000', city: 'Lille', country: 'FR' };
  const identity = { siren: '987654324', tax: 'FR14987654324', iban: 'FR7699999000010000000000115' };
  await call('settings.updateCompanyInfo', { ...place, ...identity, address: '3 rue Neuve' });
  await call('contacts.update', { id: 'lumen', ...place });
  await call('sending.invoice', { id });
  expect(smtp.received[0].attachments[0].content.includes('factur-x.xml')).toBe(true);
  expect(smtp.received[0].text).toContain('IBAN: FR76 9999 9000 0100 0000 0000 115');
});

test('a cancelled invoice is not sent, but its credit note is, in the company’s language', async () => {
  const { call, refusal, issued, smtp } = await openMailingFirm();
  await call('settings.updateLocalization', { language: 'fr' });
  const { id } = await issued();
  await call('corrections.cancel', { id });

  expect(await refusal('sending.invoice', { id })).toMatchObject({ code: 'invoice-cancelled' });
  await call('sending.creditNote', { id: 'CN-00001' });
  expect(smtp.received).toHaveLength(1);
  expect(smtp.received[0].subject).toBe('Atelier Nord – Avoir CN-00001');
  expect(smtp.received[0].text).toContain('sur la facture INV-00001');
  expect(smtp.received[0].attachments[0].filename).toBe('CN-00001.pdf');
});

test('a consultant sends their own timesheet, which makes it Sent, and nobody else’s', async () => {
  const { call, signInAs, smtp } = await openMailingFirm();
  const consultant = await signInAs('ROLE_CONSULTANT');
  const others = await call('timesheets.create', novemberSheet);
  const own = await consultant.call('timesheets.create', novemberSheet);

  expect(await consultant.refusal('sending.timesheet', { id: others.id })).toMatchObject({ status: 404 });
  expect(await consultant.call('sending.timesheet', { id: own.id })).toMatchObject({ status: 1 });
  expect(smtp.received.map(({ text }) => text.match(/Days worked: .*/)[0])).toEqual(['Days worked: 19.5']);
  expect(await consultant.refusal('mails.list')).toMatchObject({ status: 403 });
});

test('a customer’s name is text in the mail, and cannot add a header', async () => {
  const { call, draft, smtp } = await openMailingFirm();
  await call('contacts.update', { id: 'lumen', company: '<b>A & B</b> *x* \u001b[31m\r\nBcc: spy@evil.example' });
  await call('emailTemplates.update', { id: 'invoice', subject: 'For {customer}' });
  await call('sending.invoice', { id: (await draft()).id });

  const [mail] = smtp.received;
  expect(mail.recipients).toEqual(['ap@lumen.example']);
  expect(mail.subject).toBe('For <b>A & B</b> *x* \ufffd[31m Bcc: spy@evil.example');
  expect(mail.text).toContain('<b>A & B</b> *x*');
  expect(mail.html).toContain('&lt;b&gt;A &amp; B&lt;/b&gt; *x*');
  expect(mail.html + mail.text).not.toContain('\u001b');
  expect(await textOf({ bytes: new Uint8Array(mail.attachments[0].content) })).toContain('<b>A & B</b>');
});

test('a send that is repeated under one idempotency key mails once', async () => {
  const { call, draft, smtp } = await openMailingFirm();
  const { id } = await draft();
  await call('sending.invoice', { id }, { idempotencyKey: 'once' });
  await call('sending.invoice', { id }, { idempotencyKey: 'once' });
  expect(smtp.received).toHaveLength(1);

  await call('sending.invoice', { id });
  expect(smtp.received).toHaveLength(2);
});
