import { describe, expect, test } from 'vitest';
import { openFirmWithProject } from '../../../support/deposits.ts';
import { legalDetails } from '../../../support/firm.ts';
import { expectToAgree, readJournal } from '../../../support/journal.ts';
import { bankAccount } from '../../../support/money.ts';
import { csvFile } from '../../../support/purchases.ts';
import { line } from '../reports/books.ts';
import { openLedger } from './ledger.ts';

const codes = ({ notices = [] }) => notices.map(({ code }) => code);

describe('a sale', () => {
  test('on receipts waits for its VAT, is half paid, and the rest is lost', async () => {
    const { call, sell, receive, entries } = await openLedger();
    const invoice = await sell('2026-11-02', 10_000);
    await receive(invoice, '2026-11-10', 6000);
    await call('corrections.writeOff', { id: invoice.id, date: '2026-11-20', reason: 'Bankrupt' });
    expect(await entries('2026-11')).toEqual([
      'VE; 411 12000; 44574 -2000; 706 -10000',
      'BQ; 411 -6000; 44571 -1000; 44574 1000; 512001 6000',
      'OD; 411 -6000; 44574 1000; 654 5000',
    ]);
  });

  test('takes its deposit off the advances', async () => {
    const { call, deposit, issue, bill } = await openFirmWithProject({
      services: [{ name: 'Audit', kind: 'fixed', salePrice: 10_000, customerTax: '20%' }],
      milestones: [{ name: 'Delivery', percent: 100, date: '2026-11-15' }],
    });
    await call('settings.updateCompanyInfo', legalDetails);
    await deposit();
    await issue(await bill('2026-11'));
    const { rows } = await readJournal(call, { month: '2026-12' });
    expect(rows.map((row) => [row.EcritureNum, row.CompteNum, row.Debit, row.Credit].join(' '))).toEqual([
      '1 411000 3600,00 0,00',
      '1 419100 0,00 3000,00',
      '1 445740 0,00 600,00',
      '2 411000 8400,00 0,00',
      '2 706000 0,00 10000,00',
      '2 419100 3000,00 0,00',
      '2 445740 0,00 1400,00',
    ]);
  });

  test('posts two taxes of one rate to their own accounts, and any account is a setting', async () => {
    const { call, sell, entries, refusal } = await openLedger();
    await call('settings.updateInvoice', { vat_on_debits: true });
    await call('settings.updateAccounts', { customers: '411100' });
    await call('taxes.create', { name: 'Training', rate: 20, accountCode: '445712' });
    await sell('2026-11-02', 0, { services: [line(1000, 1), line(500, 'Training')] });
    expect(await entries('2026-11')).toEqual(['VE; 4111 1800; 44571 -200; 445712 -100; 706 -1500']);
    expect((await refusal('settings.updateAccounts', { sales: '9' })).errors).toHaveProperty('sales');
  });

  test('that was imported is an opening balance, with no sale and VAT only on what is paid since', async () => {
    const { call, entries, filled } = await openLedger();
    const file = csvFile(
      'number;customer;date;name;price;tax;paid before',
      'OLD-1;lumen;2026-03-10;Audit;10000;20%;6000',
    );
    await call('imports.run', { kind: 'invoice', file });
    await call('revenues.create', { invoice: 'OLD-1', date: '2026-11-10' });
    expect([await entries('2026-03'), await filled('2026-03')]).toEqual([[], {}]);
    const { of, rows } = await expectToAgree(call, 2026, { isCurrent: true });
    expect(rows[0]).toMatchObject({ JournalCode: 'AN', CompteNum: '411000', Debit: '6000,00' });
    expect(['706000', '445710', '445740'].map(of)).toEqual([0, -100_000, 0]);
  });
});

describe('a purchase', () => {
  test('is in its own journal, and is lettered with its payment', async () => {
    const { call, buy, entries } = await openLedger();
    await call('bills.pay', { id: (await buy('2026-11-02', 10_400)).id, date: '2026-11-20' });
    expect(await entries('2026-11')).toEqual([
      'AC; 401 -12480; 44564 2080; 604 10400',
      'BQ; 401 12480; 44564 -2080; 44566 2080; 512001 -12480',
    ]);
    const own = (await readJournal(call, 2026)).rows.filter((row) => row.CompteNum === '401000');
    const lettered = { CompAuxLib: 'Okapi EURL', EcritureLet: own[0].EcritureLet, DateLet: '20261120' };
    expect(own).toMatchObject([lettered, lettered]);
  });

  test('a category that set-up offered gives way to a namesake', async () => {
    const { call } = await openLedger();
    const categoryOf = async () => (await call('expenses.create', { amount: 10, category: 'Rent' })).category.value;
    expect(await categoryOf()).toBe((await call('categories.get', { id: 'FR-RENT' })).id);
    const own = await call('categories.create', { name: 'Rent', reference: 'RENT-2', type: 'debit' });
    expect(await categoryOf()).toBe(own.id);
  });

  test('warns of more VAT than any rate gives, and a category of an impossible account', async () => {
    const { call } = await openLedger();
    expect(codes(await call('expenses.create', { amount: 120, vat: 20 }))).toEqual([]);
    expect(codes(await call('expenses.create', { amount: 120, vat: 100 }))).toHaveLength(1);
    expect(codes(await call('expenses.create', { amount: 120, vat: 20, category: 'FR-SALARIES' }))).toHaveLength(1);
    expect(codes(await call('settings.updateAccounts', { sales: '411000' }))).toHaveLength(1);
    expect(codes(await call('categories.update', { id: 'COSTS', accountCode: '999' }))).toHaveLength(1);
  });
});

describe('a bank', () => {
  test('has its journal, and a transfer goes through 580', async () => {
    const { call, entries } = await openLedger();
    await call('accounts.create', bankAccount('Savings'));
    await call('transfers.create', { fromAccount: 1, toAccount: 2, amount: 500, date: '2026-11-02' });
    expect(await entries('2026-11')).toEqual(['BQ; 512001 -500; 58 500', 'BQ2; 512002 500; 58 -500']);
  });

  test('has one posting for a statement line that pays two invoices less a fee', async () => {
    const { call, sell, entries } = await openLedger();
    const invoices = [await sell('2026-10-01', 1000), await sell('2026-10-02', 500)].map(({ id }) => ({ invoice: id }));
    await call('statements.import', { file: csvFile('date;amount;label', '2026-11-05;1790;VIR LUMEN') });
    await call('statements.match', { id: 1, invoices, fee: 10, category: 'FR-FEES' });
    const [entry, ...others] = await entries('2026-11');
    expect([entry.match(/(512001|627) [\d.]+/g), others]).toEqual([['512001 1790', '627 10'], []]);
  });

  test('loses 1,200 on $11,000 that came at 1.10 and left at 1.25, and trade has its own differences', async () => {
    const { call, sell, receive } = await openLedger();
    await call('accounts.create', bankAccount('Dollars', 'USD'));
    await call('currencies.update', { id: 'USD', rate: 1 });
    const invoice = await sell('2026-10-01', 0, { currency: 'USD', services: [line(11_000, '0%')] });
    await call('currencies.update', { id: 'USD', rate: 1.1 });
    await receive(invoice, '2026-10-20', 11_000, { account: 2 });
    await call('currencies.update', { id: 'USD', rate: 1.25 });
    await call('transfers.create', { fromAccount: 2, toAccount: 1, amount: 11_000, toAmount: 8800 });
    const { of } = await expectToAgree(call, 2026, { isCurrent: true });
    expect(['656000', '666000', '512002', '580000'].map(of)).toEqual([100_000, 120_000, 0, 0]);
  });

  test('takes money with no invoice, typed or from its statement, which is no expense', async () => {
    const { call, entries, refusal, server } = await openLedger();
    await call('otherIncome.create', { amount: 12.5, category: 'FR-INTEREST', date: '2026-11-02' });
    await call('statements.import', { file: csvFile('date;amount;label', '2026-11-05;20000;PRET') });
    await call('statements.match', { id: 1, income: true, category: 'FR-LOANS' });
    expect(await entries('2026-11')).toEqual(['BQ; 512001 12.5; 768 -12.5', 'BQ; 164 -20000; 512001 20000']);
    expect((await call('otherIncome.list')).rows.map(({ amount }) => amount).sort()).toEqual([12.5, 20_000]);
    expect((await call('expenses.list')).total).toBe(0);
    expect((await refusal('expenses.get', { id: 1 })).status).toBe(404);
    expect((await refusal('otherIncome.create', { amount: 1, category: 'COSTS' })).errors).toHaveProperty('category');
    expect((await call('dashboard.counters')).payment).toBe(0);
    await call('statements.unmatch', { id: 1 });
    expect((await call('otherIncome.list')).total).toBe(1);
    expect((await server.check()).faults).toEqual([]);
  });
});
