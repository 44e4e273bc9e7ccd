import { ciiBill } from './bills.ts';
import { legalDetails, november, openFirmWithAgreement } from './firm.ts';

export const OUR_IBAN = 'FR7699999000010000000000115';

/** At a bank that does not exist. */
export function ibanOf(account: number) {
  const body = `9999900003${String(account).padStart(11, '0')}`;
  return `FR76${body}${String(97n - ((BigInt(body) * 100n) % 97n)).padStart(2, '0')}`;
}

export const csvFile = (...lines: string[]) => ({ name: 'bank.csv', bytes: Buffer.from(lines.join('\n')) });

/** Okapi's 19.5 days of November are approved, and so 10,140 is expected. Both sides have their IBAN. */
export async function openBuyingFirm(options = {}) {
  const firm = await openFirmWithAgreement(options);
  const { call } = firm;
  await call('settings.updateCompanyInfo', legalDetails);
  await call('accounts.update', { id: 1, number: OUR_IBAN });
  await call('contacts.update', { id: 'okapi', iban: ibanOf(1) });
  await call('timesheets.create', { customer: 'lumen', month: '2026-11', status: 2, entries: november });
  const bill = ({ days = 19.5, price = 520, ...fields } = {}) =>
    call('bills.create', {
      ...{ supplier: 'okapi', number: 'F-11', date: '2026-11-30' },
      services: [{ name: 'Data engineer', quantity: days, price, tax: '20%' }],
      ...fields,
    });
  const approved = async (fields = {}) => call('bills.approve', { id: (await bill(fields)).id });
  const file = (fields = {}) => ({
    name: 'bill.xml',
    bytes: Buffer.from(ciiBill({ sellerSiren: '987654324', days: 19.5, price: 520, iban: ibanOf(1), ...fields })),
  });
  const receive = (fields = {}, more = {}) => call('bills.import', { file: file(fields), ...more });
  return { ...firm, bill, approved, file, receive, get: (id) => call('bills.get', { id }) };
}
