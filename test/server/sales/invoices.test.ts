import { describe, expect, test } from 'vitest';
import cases from '../../fixtures/totals.json';
import { lumen, openFirmWithAgreement } from '../../support/firm.ts';
import { textOf } from '../../templates/pdf/read-pdf.ts';

const numbersOf = ({ rows }) => rows.map((row) => row.invoiceNumber);

test('every worked example holds in the API and in its PDF', async () => {
  const { call, draft } = await openFirmWithAgreement();
  const plain = { symbol: 'Y', symbolPosition: 'left', decimalMark: '.', thousandSeparator: ',' };
  await call('currencies.create', { name: 'Yen', code: 'JPY', rate: 160, precision: 0, ...plain });
  for (const rate of ['9.975', '8', '25', '12', '21']) await call('taxes.create', { name: `Tax ${rate}`, rate });
  for (const { lines, precision, discountType, discountValue, expect: expected } of cases) {
    const services = lines.map(({ quantity, price, rate }) => ({ name: 'Work', quantity, price, tax: `${rate}%` }));
    const invoice = await draft({ services, discountType, discountValue, currency: precision === 0 ? 'JPY' : 'EUR' });
    const { vatBreakdown, ...totals } = expected;
    for (const [name, amount] of Object.entries(totals)) expect(invoice[name]).toBe(Number(amount));
    expect(invoice.vatBreakdown).toMatchObject(
      vatBreakdown.map(({ rate, base, vat }) => ({ rate: Number(rate), base: Number(base), vat: Number(vat) })),
    );
    const printed = (await textOf(await call('invoices.export', { id: invoice.id }))).replaceAll(',', '');
    for (const amount of [expected.total, ...vatBreakdown.map(({ vat }) => vat)]) expect(printed).toContain(amount);
  }
});

describe('a draft', () => {
  test('takes the obvious values', async () => {
    const { call } = await openFirmWithAgreement();
    expect(
      await call('invoices.create', {
        customer: 'LUMEN',
        issuedate: '2026-09-30',
        services: [{ name: 'Audit', price: 100 }],
      }),
    ).toMatchObject({
      invoiceNumber: 'INV-00001',
      agreement: { label: 'AGR-00001' },
      currency: { label: 'EUR' },
      duedate: '2026-11-14',
      status: 0,
      total: 100,
    });
  });

  test('keeps what an update leaves out, and can be sent back as it was read', async () => {
    const { call, draft } = await openFirmWithAgreement();
    const { id } = await draft({ notes: 'Thanks', discountType: 2, discountValue: 10 });
    expect(await call('invoices.update', { id, orderNumber: 'PO-1' })).toMatchObject({
      notes: 'Thanks',
      total: 13_689,
      version: 2,
    });
    const read = await call('invoices.get', { id }, { dates: 'unix' });
    expect(read.issuedate).toBe(Date.parse('2026-12-01T00:00:00+01:00') / 1000);
    const again = await call('invoices.update', { ...read, total: 1 }, { dates: 'unix' });
    expect(again).toEqual({ ...read, version: 3, updated: again.updated });
  });

  test('refuses an older version, an unknown field and a taken number, and changes nothing', async () => {
    const { call, draft, refusal } = await openFirmWithAgreement();
    await draft();
    const { id } = await draft();
    await call('invoices.update', { id, notes: 'First', version: 1 });
    expect(await refusal('invoices.update', { id, notes: 'Second', version: 1 })).toMatchObject({
      status: 409,
      code: 'changed-meanwhile',
    });
    expect(await refusal('invoices.update', { id, note: 'Second' })).toMatchObject({
      status: 400,
      errors: { note: 'is not a known field' },
    });
    expect(await refusal('invoices.update', { id, notes: 'Second', invoiceNumber: 'INV-00001' })).toMatchObject({
      status: 409,
      code: 'duplicate',
    });
    expect(await call('invoices.get', { id })).toMatchObject({ notes: 'First', version: 2 });
  });

  test('that is refused uses up no number, and the series skips one typed ahead', async () => {
    const { draft } = await openFirmWithAgreement();
    await expect(draft({ attachments: ['none.pdf'] })).rejects.toMatchObject({ status: 404 });
    await draft({ invoiceNumber: 'INV-00002' });
    expect([(await draft()).invoiceNumber, (await draft()).invoiceNumber]).toEqual(['INV-00001', 'INV-00003']);
  });

  test('follows a change of its tax, where an issued invoice does not', async () => {
    const { call, draft, issued } = await openFirmWithAgreement();
    const [open, frozen] = [await draft(), await issued()];
    await call('taxes.update', { id: 1, rate: 10 });
    expect((await call('invoices.get', { id: open.id })).total).toBe(13_942.5);
    expect(await call('invoices.get', { id: frozen.id })).toMatchObject({
      total: 15_210,
      services: [{ tax: { value2: 20 } }],
    });
  });
});

describe('issuing', () => {
  test('is final, and harmless to repeat', async () => {
    const { call, issued, refusal } = await openFirmWithAgreement();
    const invoice = await issued();
    expect((await refusal('invoices.update', { id: 1, notes: 'x' })).status).toBe(422);
    expect((await refusal('invoices.delete', { id: 1 })).status).toBe(422);
    expect(await call('invoices.markSent', { id: 'INV-00001' })).toEqual({
      ...invoice,
      notices: [{ code: 'unchanged', message: expect.stringContaining('already issued') }],
    });
  });

  test('freezes the parties field by field, and fills a blank one from today’s record', async () => {
    const { call, issued } = await openFirmWithAgreement();
    await issued();
    await call('contacts.update', { id: 'lumen', company: 'Lumen SA', vatNumber: 'FR11123456782', city: 'Lille' });
    expect((await call('invoices.get', { id: 1 })).buyer).toMatchObject({
      name: 'Lumen SAS',
      vatNumber: 'FR11123456782',
      city: 'Lille',
    });
    await call('contacts.update', { id: 'lumen', address: '9 rue Neuve', city: 'Paris' });
    expect((await call('invoices.get', { id: 1 })).buyer).toMatchObject({ address: lumen.address, city: '' });
  });

  test('gives the number, in date order, where numbers are taken at issue', async () => {
    const { call, draft, issued } = await openFirmWithAgreement({ setUp: { numbering: 'issue' } });
    const early = await draft({ issuedate: '2026-11-02' });
    expect(early.invoiceNumber).toBe('DRAFT-1');
    await expect(draft({ invoiceNumber: 'X-1' })).rejects.toMatchObject({ status: 400 });
    await expect(draft({ issuedate: '2026-12-02' })).rejects.toMatchObject({ status: 400 });
    expect((await issued({ issuedate: '2026-11-20' })).invoiceNumber).toBe('INV-00001');
    expect(await call('invoices.markSent', { id: 'DRAFT-1' })).toMatchObject({
      invoiceNumber: 'INV-00002',
      issuedate: '2026-12-01',
      duedate: '2027-01-15',
      notices: [{ code: 'seller-incomplete' }, { code: 'redated' }],
    });
    expect(numbersOf(await call('invoices.list', { query: 'inv-00002' }))).toEqual(['INV-00002']);
  });
});

describe('the list', () => {
  test('shows, filters and sorts Overdue from the day after the due date', async () => {
    const { call, issued, draft, setToday } = await openFirmWithAgreement();
    await issued({ duedate: '2026-12-10' });
    await issued({ duedate: '2026-12-11' });
    await draft({ duedate: '2026-12-02' });
    await call('revenues.create', { invoice: 1, amount: 1 });
    setToday('2026-12-11');
    const { rows } = await call('invoices.list', { sort_by: 'status' });
    expect(rows.map(({ id, status }) => [id, status])).toEqual([
      [3, 0],
      [2, 1],
      [1, 5],
    ]);
    for (const status of [0, 1, 2, 3, 4, 5]) {
      expect((await call('invoices.list', { status })).rows).toEqual(rows.filter((row) => row.status === status));
    }
  });

  test('searches, bounds, pages and totals', async () => {
    const { call, draft, refusal } = await openFirmWithAgreement();
    await call('contacts.update', { id: 'lumen', company: 'Société Générale 100%' });
    for (const [day, price] of [
      [1, 10],
      [2, 20],
      [3, 30],
    ])
      await draft({ issuedate: `2026-11-0${day}`, services: [{ name: 'Work', price }] });
    const found = async (filter) =>
      numbersOf(await call('invoices.list', filter)).map((number) => Number(number.slice(4)));
    expect(await found({ query: 'GENERALE 00002' })).toEqual([2]);
    expect(await found({ query: '100%' })).toHaveLength(3);
    expect(await found({ query: 'g_n' })).toEqual([]);
    expect(await found({ dateStart: '2026-11-02', dateEnd: '2026-11-03' })).toEqual([3, 2]);
    expect(await found({ amountMin: '10.001', amountMax: 30, sort_by: 'total' })).toEqual([2, 3]);
    expect(await call('invoices.list', { size: 2, page: 1, totals: true })).toMatchObject({
      rows: [{ id: 1 }],
      page: 1,
      pages: 2,
      total: 3,
      size: 2,
      last: true,
      totals: [{ currency: { label: 'EUR' }, amount: 60 }],
    });
    expect((await refusal('invoices.list', { sort_by: 'secret' })).errors.sort_by).toContain('must be one of');
  });
});
