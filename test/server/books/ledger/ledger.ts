import { groupBy } from '../../../../src/domain/group-by.ts';
import { legalDetails, lumen } from '../../../support/firm.ts';
import { cents, readJournal } from '../../../support/journal.ts';
import { openBooks } from '../reports/books.ts';

export const berlin = {
  ...lumen,
  username: 'berlin',
  company: 'Berlin GmbH',
  email: 'ap@berlin.example',
  registration: 'HRB 1',
  country: 'DE',
  vatNumber: 'DE123456789',
};

export async function openLedger(options = {}) {
  const firm = await openBooks(options);
  const { call } = firm;
  await call('settings.updateCompanyInfo', legalDetails);
  return {
    ...firm,
    /** Each entry of a month: its journal, then what it debits (+) and credits (−) to each account. */
    async entries(month) {
      const { rows } = await readJournal(call, { month });
      return [...groupBy(rows, (row) => row.EcritureNum).values()].map((own) =>
        [
          own[0].JournalCode,
          ...own
            .map((row) => `${row.CompteNum.replace(/0+$/, '')} ${(cents(row.Debit) - cents(row.Credit)) / 100}`)
            .sort(),
        ].join('; '),
      );
    },
    /** The lines that hold something, as `base/vat`. */
    async filled(input) {
      const { lines } = await call('reports.vatReturn', typeof input === 'string' ? { month: input } : input);
      return Object.fromEntries(
        lines
          .filter(({ base, vat }) => base || vat)
          .map(({ line, base, vat }) => [line, [base, vat].filter((one) => one !== null).join('/')]),
      );
    },
    collected: async (start, end) => (await call('reports.vat', { start, end })).collected.amounts,
    buy: async (date, price, { tax = '20%', ...fields } = {}) => {
      const bill = { supplier: 'okapi', number: `F-${date}-${price}`, date, services: [{ name: 'Work', price, tax }] };
      return call('bills.approve', { id: (await call('bills.create', { ...bill, ...fields })).id });
    },
  };
}
