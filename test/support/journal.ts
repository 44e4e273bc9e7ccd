import { expect } from 'vitest';
import { groupBy } from '../../src/domain/group-by.ts';
import { sum, toMinor } from '../../src/domain/money.ts';

export const cents = (amount) => toMinor(String(amount).replace(',', '.'), 2);

const mills = (amount) => toMinor(String(amount).replace(',', '.'), 3);
const signed = (row) => cents(row.Debit) - cents(row.Credit);

export async function readJournal(call, period) {
  const { fileName, bytes } = await call('journal.export', typeof period === 'number' ? { year: period } : period);
  const [header, ...lines] = Buffer.from(bytes)
    .toString()
    .split('\r\n')
    .slice(0, -1)
    .map((line) => line.split('\t'));
  expect(lines.filter((line) => line.length !== 18)).toEqual([]);
  const rows = lines.map((line) => Object.fromEntries(header.map((name, index) => [name, line[index]])));
  const labels = new Map(rows.map((row) => [row.CompteNum, row.CompteLib]));
  expect(rows.filter((row) => row.CompteLib !== labels.get(row.CompteNum))).toEqual([]);
  const balance = (keep) => sum(rows.filter(keep).map(signed));
  return { fileName, header, rows, balance, of: (code) => balance((row) => row.CompteNum === code) };
}

/** Each entry and each lettering balances, and the accounts equal the aged reports and the banks. */
export async function expectToAgree(call, year, { isCurrent }) {
  const journal = await readJournal(call, year);
  const { rows, balance } = journal;
  for (const column of ['EcritureNum', 'EcritureLet']) {
    const groups = [...groupBy(rows, (row) => row[column])];
    expect(groups.filter(([key, own]) => key && sum(own.map(signed)) !== 0)).toEqual([]);
  }
  expect(rows.map((row) => row.EcritureDate)).toEqual(rows.map((row) => row.EcritureDate).sort());

  const aged = await call('reports.aged', { asOf: `${year}-12-31` });
  for (const { uid, number } of (await call('contacts.list', { roleName: 'ROLE_CUSTOMER' })).rows) {
    expect(balance((row) => row.CompAuxNum === number && row.CompteNum !== '419100')).toBe(
      cents(aged.rows.find((row) => row.customer.value === uid)?.total ?? 0),
    );
  }
  const { rows: payables } = await call('reports.payables', { asOf: `${year}-12-31` });
  for (const [kind, code] of [
    ['supplier', '401000'],
    ['person', '421100'],
  ])
    expect(journal.of(code) + sum(payables.map((row) => (row.kind === kind ? cents(row.total) : 0)))).toBe(0);
  for (const account of isCurrent ? (await call('accounts.list')).rows : []) {
    const own = rows.filter((row) => row.CompteLib === account.name && row.CompteNum.startsWith('5'));
    const booked =
      account.currency.label === 'EUR'
        ? own.map((row) => 10 * signed(row))
        : own.map((row) => mills(row.Montantdevise || 0));
    expect(sum(booked)).toBe(mills(account.balance));
  }
  return journal;
}

/** In each month, the accounts of VAT collected and deducted move by what its return says. */
export async function expectVatToAgree(call, { balance }, months) {
  for (const month of months) {
    const { lines } = await call('reports.vatReturn', { month, credit: 0 });
    const vat = (name) => cents(lines.find(({ line }) => line === name).vat);
    const moved = (code) =>
      balance(
        (row) =>
          row.CompteNum === code && row.JournalCode !== 'AN' && row.EcritureDate.startsWith(month.replace('-', '')),
      );
    expect([month, 0 - moved('445710'), moved('445660')]).toEqual([
      month,
      vat('16') - vat('15') - vat('21'),
      vat('19') + vat('20') - vat('15'),
    ]);
  }
}
