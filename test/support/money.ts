import { lumen, openFirmWithAgreement } from './firm.ts';

const written = { symbolPosition: 'left', decimalMark: '.', thousandSeparator: ',' };

export const dollar = { name: 'US dollar', code: 'USD', rate: 1.25, precision: 2, symbol: '$', ...written };
export const yen = { name: 'Yen', code: 'JPY', rate: 163.4, precision: 0, symbol: '¥', ...written };
export const dinar = { name: 'Tunisian dinar', code: 'TND', rate: 3.371, precision: 3, symbol: 'DT', ...written };

export const nimbus = {
  ...lumen,
  roleName: 'ROLE_VENDOR',
  username: 'nimbus',
  company: 'Nimbus',
  email: 'tom@nimbus.example',
  phone: '+33 3 53 01 00 02',
  website: 'https://nimbus.example',
};

export function bankAccount(name, currency = 'EUR', balance = 0) {
  const bank = { bankName: 'Banque Exemple', bankPhone: '+33 3 53 01 00 01', bankAddress: 'Lille' };
  return { name, number: `${name} 1`, currency, balance, ...bank };
}

/** The firm with an agreement, the dollar at 1.25 and a dollar account, which is account 2. */
export async function openFirmWithDollars(options = {}) {
  const firm = await openFirmWithAgreement(options);
  await firm.call('currencies.create', dollar);
  await firm.call('accounts.create', bankAccount('Dollars', 'USD'));
  return {
    ...firm,
    balances: async () => (await firm.call('accounts.list')).rows.map(({ balance }) => balance),
    invoice: (id) => firm.call('invoices.get', { id }),
  };
}
