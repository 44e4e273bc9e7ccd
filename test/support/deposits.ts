import { lumen, openFirm } from './firm.ts';

export const portal = { name: 'Portal', kind: 'fixed', salePrice: 60_000, customerTax: '20%' };

const milestones = [
  { name: 'Design', percent: 40, date: '2026-10-15' },
  { name: 'Delivery', percent: 60, date: '2026-11-15' },
];

/** A firm whose one agreement is by default 60,000 at a fixed price, in milestones of 40% and 60%. */
export async function openFirmWithProject(fields = { services: [portal], milestones }, options = {}) {
  const firm = await openFirm(options);
  const { call } = firm;
  await call('contacts.create', lumen);
  const dates = { start: '2026-01-01', end: '2026-12-31' };
  const { id } = await call('agreements.create', { customer: 'lumen', inHouse: true, status: 1, ...dates, ...fields });
  const invoice = (one) => call('invoices.get', { id: one.id });
  const issue = (one) => call('invoices.markSent', { id: one.id });
  return {
    ...firm,
    id,
    invoice,
    issue,
    agreement: () => call('agreements.get', { id }),
    deposit: async (input = { percent: 30 }) => issue(await call('agreements.deposit', { id, ...input })),
    /** The draft that a month's run makes, if it makes one. */
    bill: async (month) => {
      const made = (await call('month.bill', { month })).rows.find(({ steps }) => steps.length > 0);
      return made && invoice({ id: made.invoice.value });
    },
    typed: (price, more = {}) =>
      call('invoices.create', { customer: 'lumen', services: [{ name: 'Work', price, tax: '20%' }], ...more }),
    faults: async () => (await firm.server.check()).faults,
  };
}
