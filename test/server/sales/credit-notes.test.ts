import { describe, expect, test } from 'vitest';
import { InvoiceStatus } from '../../../src/domain/sales/invoice-status.ts';
import { november } from '../../support/firm.ts';
import { openFirmWithDollars } from '../../support/money.ts';
import { textOf } from '../../templates/pdf/read-pdf.ts';

const days = (quantity) => [{ name: 'Data engineer', quantity }];
const twoRates = [
  { name: 'Audit', price: 1000, tax: '20%' },
  { name: 'Book', price: 100, tax: '5.5%' },
];

describe('credit notes', () => {
  test('on 15,210 with 5,000 paid, a credit of 11,700 leaves 1,490 to refund, and cancelling credits 3,510', async () => {
    const firm = await openFirmWithDollars();
    const { id } = await firm.issued();
    await firm.call('revenues.create', { invoice: id, amount: 5000 });

    const note = await firm.call('corrections.credit', { id, services: [{ name: 'Days', quantity: 15, price: 650 }] });
    expect(note).toMatchObject({ number: 'CN-00001', total: 11_700, notices: [{ code: 'overpaid' }] });
    expect(await firm.invoice(id)).toMatchObject({ status: InvoiceStatus.paid, amountDue: 0, overpaid: 1490 });
    expect((await firm.refusal('corrections.refund', { id, amount: 1490.01 })).status).toBe(422);
    expect((await firm.call('corrections.refund', { id })).amount).toBe(-1490);

    expect(await firm.call('corrections.cancel', { id })).toMatchObject({
      total: 3510,
      services: [{ name: 'Balance of invoice INV-00001', net: 2925 }],
    });
    expect(await firm.invoice(id)).toMatchObject({ status: InvoiceStatus.cancelled, overpaid: 3510 });
    expect((await firm.refusal('corrections.cancel', { id })).code).toBe('cancelled');
    expect(await firm.balances()).toEqual([3510, 0]);
  });

  test('a line bears its share of the discount', async () => {
    const firm = await openFirmWithDollars();
    const { id } = await firm.issued({ services: twoRates, discountType: 2, discountValue: 10 });
    expect(await firm.call('corrections.credit', { id, services: [{ name: 'Audit', quantity: 0.5 }] })).toMatchObject({
      subtotal: 500,
      total: 540,
      vatBreakdown: [{ rate: 20, base: 450, vat: 90 }],
    });
  });

  test.each([
    ['more than a rate has', [{ name: 'Book', price: 100.01 }], 422, '€100.00'],
    ['a rate that the invoice lacks', [{ name: 'Other', price: 1, tax: '10%' }], 400, '20% (S), 5.5% (S)'],
    ['no rate among several', [{ name: 'Other', price: 1 }], 400, '20% (S), 5.5% (S)'],
    ['no price', [{ name: 'Other', tax: '20%' }], 400, 'price'],
    ['nothing', [{ name: 'Audit', price: 0 }], 400, 'more than 0'],
    ['a negative amount', [{ name: 'Audit', price: -1 }], 400, 'more than 0'],
    ['no line', [], 400, 'line'],
  ])('a credit of %s is refused, and takes no number', async (_, services, status, words) => {
    const firm = await openFirmWithDollars();
    const { id } = await firm.issued({ services: twoRates });
    const refusal = await firm.refusal('corrections.credit', { id, services });
    expect(refusal).toMatchObject({ status, detail: expect.stringContaining(words) });
    expect((await firm.call('corrections.cancel', { id })).number).toBe('CN-00001');
  });

  test('a deduction at another rate bounds the total, and only cancelling empties it', async () => {
    const firm = await openFirmWithDollars();
    const { id, vatBreakdown } = await firm.issued({ services: [twoRates[0], { name: 'Deposit', price: -120 }] });
    for (const price of [1000, 900]) {
      const refusal = await firm.refusal('corrections.credit', { id, services: [{ name: 'Audit', price }] });
      expect(refusal.code).toBe('credit-too-large');
    }
    expect((await firm.call('corrections.cancel', { id })).vatBreakdown).toEqual(vatBreakdown);
  });

  test('a draft takes none, and none precedes its invoice', async () => {
    const firm = await openFirmWithDollars();
    expect((await firm.refusal('corrections.cancel', { id: (await firm.draft()).id })).code).toBe('not-issued');
    const { id } = await firm.issued();
    expect((await firm.refusal('corrections.cancel', { id, date: '2026-11-30' })).errors).toHaveProperty('date');
  });

  test('crediting all of an invoice frees its timesheet and takes the approval back', async () => {
    const firm = await openFirmWithDollars();
    const sheet = await firm.call('timesheets.create', { customer: 'lumen', month: '2026-11', entries: november });
    await firm.call('timesheets.approve', { id: sheet.id });
    const [{ id }] = (await firm.call('timesheets.generateInvoices', { id: sheet.id })).invoices;
    await firm.call('invoices.markSent', { id });
    await firm.call('corrections.credit', { id, services: days(19) });
    expect(await firm.call('timesheets.get', { id: sheet.id })).toMatchObject({ invoiceGenerated: true, status: 2 });
    await firm.call('corrections.credit', { id, services: days(0.5) });
    expect(await firm.call('timesheets.get', { id: sheet.id })).toMatchObject({ invoiceGenerated: false, status: 0 });
  });

  test('its PDF names the invoice and its frozen buyer, in the formats of the currency and the company', async () => {
    const firm = await openFirmWithDollars();
    const format = { symbol: 'US$', symbolPosition: 'right', decimalMark: ',', thousandSeparator: "'" };
    await firm.call('currencies.update', { id: 'USD', ...format });
    await firm.call('settings.updateLocalization', { date_format: 'YYYY-MM-DD' });
    const { id } = await firm.issued({ currency: 'USD' });
    await firm.call('contacts.update', { id: 'lumen', address: '9 rue Neuve' });
    const note = await firm.call('corrections.credit', { id, services: days(2), reason: 'Two days not worked' });

    const pdf = await firm.call('creditNotes.export', { id: note.id });
    const words = (await textOf(pdf)).replaceAll('\u00a0', ' ');
    expect(pdf.fileName).toBe('CN-00001.pdf');
    for (const part of ['INV-00001', '1 rue Haute', "1'560,00 US$", '2026-12-01', 'Two days not worked']) {
      expect(words).toContain(part);
    }
  });
});
