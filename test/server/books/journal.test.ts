import { expect, test } from 'vitest';
import { openEmptyServer, openFirmWithAgreement } from '../../support/firm.ts';
import { expectToAgree, readJournal } from '../../support/journal.ts';

test('the sample company’s journals agree with its aged report and its banks, in both of its years', async () => {
  const { server, clientFor, folder } = await openEmptyServer({ today: '2027-05-20' });
  const { call } = clientFor(await server.setUpSample({ mailFolder: folder }, 'fr'));
  await expectToAgree(call, 2026, { isCurrent: false });
  const { fileName, header, rows } = await expectToAgree(call, 2027, { isCurrent: true });
  expect(fileName).toBe('000111112FEC20271231.txt');
  expect(header.join(' ')).toBe(
    'JournalCode JournalLib EcritureNum EcritureDate CompteNum CompteLib CompAuxNum CompAuxLib PieceRef PieceDate EcritureLib Debit Credit EcritureLet DateLet ValidDate Montantdevise Idevise',
  );
  expect(rows[0]).toMatchObject({ JournalCode: 'AN', EcritureNum: '0', EcritureDate: '20270101', CompteNum: '411000' });
});

test('it books VAT, credits, write-offs, transfers and exchange differences', async () => {
  const { call, issued, refusal } = await openFirmWithAgreement();
  expect((await refusal('journal.export')).detail).toContain('siren=');
  await call('settings.updateCompanyInfo', { siren: '123 456 782 00010' });
  await call('contacts.update', { id: 'lumen', company: '=Lumen\tet\nfils' });
  await call('taxes.update', { id: 1, accountCode: '445712' });
  const dollar = {
    name: 'Dollar',
    code: 'USD',
    rate: 1.25,
    precision: 2,
    symbol: '$',
    symbolPosition: 'left',
    decimalMark: '.',
    thousandSeparator: ',',
  };
  await call('currencies.create', dollar);
  await call('accounts.create', {
    name: 'Dollars',
    number: '2',
    currency: 'USD',
    balance: 50,
    bankName: 'Bank',
    bankPhone: '0320000000',
    bankAddress: 'Lille',
  });

  await issued({ services: [{ name: 'Work', price: 1000, tax: '20%' }] });
  await call('corrections.credit', { id: 1, services: [{ name: 'Goodwill', price: 100 }] });
  await call('revenues.create', { invoice: 1, amount: 1079.5, date: '2026-11-20' });
  await call('invoices.markPaid', { id: 1 });
  await issued({ currency: 'USD', services: [{ name: 'Work', price: 100 }] });
  await call('revenues.create', { invoice: 2, amount: 30, accountAmount: 25 });
  await call('corrections.writeOff', { id: 2, amount: 20, reason: 'Dispute' });
  await call('expenses.create', { amount: 120, vat: 20 });
  await call('transfers.create', { fromAccount: 1, toAccount: 2, amount: 100, toAmount: 124 });

  const { fileName, rows, of } = await expectToAgree(call, 2026, { isCurrent: true });
  expect(fileName).toBe('123456782FEC20261231.txt');
  expect(['706000', '445712', '658000', '654000', '756000', '445660', '606000', '411000'].map(of)).toEqual([
    -98_000, -17_992, 42, 1600, -100, 2000, 10_000, 4000,
  ]);
  expect(rows.find((row) => row.PieceRef === 'INV-00002')).toMatchObject({
    CompAuxLib: 'Lumen et fils',
    Debit: '80,00',
    Credit: '0,00',
    Montantdevise: '100,00',
    Idevise: 'USD',
    EcritureLet: '',
  });
  expect((await readJournal(call, 2027)).rows.map((row) => [row.JournalCode, row.CompteNum])).toEqual(
    ['411000', '512001', '512002', '890000'].map((code) => ['AN', code]),
  );
});
