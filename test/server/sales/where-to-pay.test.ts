import { expect, test } from 'vitest';
import { openFirmWithAgreement } from '../../support/firm.ts';
import { ibanOf } from '../../support/purchases.ts';
import { textOf } from '../../templates/pdf/read-pdf.ts';
import { openMailingFirm } from '../mail/outgoing/mailing-firm.ts';

const bare = (words) => words.replace(/\s/g, '');
const printed = async ({ call }, { id }) => {
  const { fileName } = await call('invoices.export', { id });
  return bare(await textOf(await call('files.get', { name: fileName })));
};

test('an invoice gives the account’s IBAN unless the company has its own, and keeps what it was issued with', async () => {
  const firm = await openFirmWithAgreement();
  const { call, draft, issued } = firm;
  await call('accounts.update', { id: 1, number: 'FR12 not an IBAN' });
  const before = await issued();
  await call('accounts.update', { id: 1, number: ibanOf(1).replace(/.{4}/g, '$& ') });
  expect(await printed(firm, before)).not.toContain('IBAN');
  expect(await printed(firm, await draft())).toContain(ibanOf(1));

  const first = await issued();
  await call('accounts.update', { id: 1, number: ibanOf(2) });
  await call('settings.updateCompanyInfo', { iban: ibanOf(3), bic: 'ZZZZFRPP' });
  expect(await printed(firm, first)).toContain(ibanOf(1));
  expect(await printed(firm, first)).not.toContain('ZZZZFRPP');
  expect(await printed(firm, await issued())).toContain(ibanOf(3));
});

test('the mails of an invoice, a reminder and a statement give it too', async () => {
  const firm = await openMailingFirm();
  await firm.call('settings.updateCompanyInfo', { iban: '' });
  await firm.call('accounts.update', { id: 1, number: ibanOf(1) });
  await firm.call('sending.invoice', { id: (await firm.overdue()).id });
  await firm.call('customerAccounts.remind', { id: 'lumen' });
  await firm.call('customerAccounts.sendStatement', { id: 'lumen' });
  expect(firm.smtp.received.map(({ text }) => bare(text).includes(ibanOf(1)))).toEqual([true, true, true]);
});

test('an invoice in the customer’s language names the country in it', async () => {
  const firm = await openFirmWithAgreement();
  await firm.call('contacts.update', { id: 'lumen', country: 'Netherlands', language: 'fr' });
  expect(await printed(firm, await firm.issued())).toContain('Pays-Bas');
});
