import { expect } from 'vitest';
import { sum, toMinor } from '../../src/domain/money.ts';

export const cents = (amount) => toMinor(String(amount).replace(',', '.'), 2);

export async function readJournal(call, year) {
  const { fileName, bytes } = await call('journal.export', { year });
  const [header, ...lines] = Buffer.from(bytes)
    .toString()
    .split('\r\n')
    .slice(0, -1)
    .map((line) => line.split('\t'));
  expect(lines.filter((line) => line.length !== 18)).toEqual([]);
  const rows = lines.map((line) => Object.fromEntries(header.map((name, index) => [name, line[index]])));
  const balance = (keep) => sum(rows.filter(keep).map((row) => cents(row.Debit) - cents(row.Credit)));
  return { fileName, header, rows, balance, of: (code) => balance((row) => row.CompteNum === code) };
}

/** Each entry and each lettering balances, and the accounts equal the aged reports and the banks. */
export async function expectToAgree(call, year, { isCurrent }) {
  const journal = await readJournal(call, year);
  const { rows, balance } = journal;
  for (const number of new Set(rows.map((row) => row.EcritureNum)))
    expect(balance((row) => row.EcritureNum === number)).toBe(0);
  for (const letters of new Set(rows.map((row) => row.EcritureLet).filter(Boolean)))
    expect(balance((row) => row.EcritureLet === letters)).toBe(0);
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
    ['person', '421000'],
  ])
    expect(journal.of(code) + sum(payables.map((row) => (row.kind === kind ? cents(row.total) : 0)))).toBe(0);
  for (const account of isCurrent ? (await call('accounts.list')).rows : []) {
    const own = rows.filter((row) => row.CompteLib === account.name && row.CompteNum.startsWith('5'));
    const booked =
      account.currency.label === 'EUR'
        ? balance((row) => own.includes(row))
        : sum(own.map((row) => cents(row.Montantdevise)));
    expect(booked).toBe(cents(account.balance));
  }
  return journal;
}
