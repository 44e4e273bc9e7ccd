import { lumen, openFirmWithAgreement } from '../../../support/firm.ts';

export const file = (text) => ({ name: 'file.csv', bytes: Buffer.from(text) });

/** A firm with a second customer, and short ways to bill, to import bank lines and to see what is booked. */
export async function openBank() {
  const firm = await openFirmWithAgreement();
  await firm.call('contacts.create', { ...lumen, username: 'heron', company: 'Héron Logistique SARL' });
  const services = [{ name: 'Audit', quantity: 1, salePrice: 1, purchasePrice: 1 }];
  await firm.call('agreements.create', {
    customer: 'heron',
    inHouse: true,
    start: '2026-01-01',
    end: '2026-12-31',
    services,
  });
  return {
    ...firm,
    bill: (price, customer = 'lumen', fields = {}) =>
      firm.issued({
        customer,
        agreement: undefined,
        issuedate: '2026-11-02',
        services: [{ name: 'Work', price }],
        ...fields,
      }),
    /** Each line is `date,amount,label`. */
    bankSays: (...lines) => firm.call('statements.import', { file: file(['date,amount,label', ...lines].join('\n')) }),
    openSavings: async () =>
      (
        await firm.call('accounts.create', {
          name: 'Savings',
          number: '2',
          balance: 0,
          bankName: 'Bank',
          bankPhone: '03 20 00 00 00',
          bankAddress: 'Lille',
        })
      ).id,
    line: (id) => firm.call('statements.get', { id }),
    auto: async (input = {}) => (await firm.call('statements.autoMatch', input)).matched.map(({ id }) => id),
    due: async (id) => (await firm.call('invoices.get', { id })).amountDue,
    booked: async () => (await firm.call('transactions.list', { sort_by: 'id' })).rows.map(({ amount }) => amount),
  };
}
