import { dataEngineer, openFirmWithAgreement } from '../../../support/firm.ts';

export const dollar = {
  name: 'US dollar',
  code: 'USD',
  rate: 1.25,
  precision: 2,
  symbol: '$',
  symbolPosition: 'left',
  decimalMark: '.',
  thousandSeparator: ',',
};

export const line = (price, tax = '20%') => ({ name: 'Work', quantity: 1, price, tax });

export const inHouseAgreement = (customer) => ({
  customer,
  inHouse: true,
  start: '2026-01-01',
  end: '2026-12-31',
  status: 1,
  services: [dataEngineer],
});

/** A firm with dollars at 1.25 to the euro, on 1 December 2026 unless told otherwise. */
export async function openBooks(options = {}) {
  const firm = await openFirmWithAgreement(options);
  await firm.call('currencies.create', dollar);
  return {
    ...firm,
    /** Issued that day, for `price` and 20% of VAT. */
    sell: (issuedate, price, fields = {}) => firm.issued({ issuedate, services: [line(price)], ...fields }),
    receive: ({ id }, date, amount, fields = {}) =>
      firm.call('revenues.create', { invoice: id, date, amount, ...fields }),
    credit: ({ id }, date, ...services) => firm.call('corrections.credit', { id, date, services }),
  };
}
