import { describe, expect, test } from 'vitest';
import { InvoiceStatus } from '../../../src/domain/sales/invoice-status.ts';
import { openFirmWithDollars } from '../../support/money.ts';

const days = (quantity) => [{ name: 'Data engineer', quantity }];

describe('write-offs', () => {
  test('one lowers what is due, up to all of it, and can be undone', async () => {
    const firm = await openFirmWithDollars();
    const { id } = await firm.issued();
    const lost = { id, reason: 'Liquidation' };
    expect((await firm.refusal('corrections.writeOff', { ...lost, amount: 15_210.01 })).status).toBe(422);
    expect((await firm.call('corrections.writeOff', { ...lost, amount: 210 })).amountDue).toBe(15_000);
    expect((await firm.call('corrections.writeOff', lost)).status).toBe(InvoiceStatus.paid);
    expect(await firm.call('corrections.undoWriteOff', { id })).toMatchObject({ amountDue: 15_210, writeOff: 0 });
    expect((await firm.call('corrections.undoWriteOff', { id })).notices).toMatchObject([{ code: 'unchanged' }]);
  });

  test('a later credit takes it back on its own day, and offers to refund only what was received', async () => {
    const firm = await openFirmWithDollars();
    const { id } = await firm.issued();
    await firm.call('revenues.create', { invoice: id, amount: 5000 });
    await firm.call('corrections.writeOff', { id, reason: 'Liquidation' });
    firm.setToday('2027-02-10');

    await firm.call('corrections.credit', { id, services: days(1) });
    expect(await firm.invoice(id)).toMatchObject({ overpaid: 0, writeOff: 9430 });
    await firm.call('corrections.cancel', { id });
    const { overpaid, writeOffs } = await firm.invoice(id);
    expect(overpaid).toBe(5000);
    expect(writeOffs.map(({ date, amount }) => [date, amount])).toEqual([
      ['2026-12-01', 10_210],
      ['2027-02-10', -780],
      ['2027-02-10', -9430],
    ]);
  });

  test('a debt that is paid after all is no loss, and no overpayment', async () => {
    const firm = await openFirmWithDollars();
    const { id } = await firm.issued();
    await firm.call('corrections.writeOff', { id, reason: 'Liquidation' });
    await firm.call('revenues.create', { invoice: id, amount: 210, overpay: true });
    expect(await firm.invoice(id)).toMatchObject({ overpaid: 0, amountDue: 0, writeOff: 15_000 });
  });
});
