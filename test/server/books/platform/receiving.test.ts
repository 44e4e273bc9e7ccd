import { expect, test } from 'vitest';
import { ciiBill, facturXBill, plainPdf, ublBill } from '../../../support/bills.ts';
import { statusXml } from '../../../support/stand-in-platform.ts';
import { connectedFirm } from './connected-firm.ts';

const billsOf = async (firm) => (await firm.call('bills.list', { size: 1000, sort_by: 'id', sort_dir: 'ASC' })).rows;

test('a received invoice becomes a bill that waits, also from a new supplier, whose IBAN is not trusted', async () => {
  const firm = await connectedFirm();
  firm.platform.receiveInvoice(await facturXBill({ number: 'F-1' }), { flowSyntax: 'Factur-X', name: 'f1.pdf' });
  firm.platform.receiveInvoice(ublBill({ number: 'F-2' }), { flowSyntax: 'UBL' });
  firm.platform.receiveInvoice(ciiBill({ number: 'F-2' }));
  expect((await firm.sync()).errors).toEqual([]);
  const waiting = { status: 'received', total: 12_000, supplier: { label: 'Zoé Fictive Conseil' }, ibanHeld: true };
  expect(await billsOf(firm)).toMatchObject([
    { number: 'F-1', ...waiting },
    { number: 'F-2', ...waiting },
  ]);
  expect((await firm.exchanges()).at(-1)).toMatchObject({
    bill: { label: 'F-2' },
    reason: 'This bill was already here.',
  });
  expect((await firm.refusal('bills.delete', { id: 1 })).code).toBe('in-use');
  expect(firm.platform.deposits).toEqual([]);
  expect((await firm.call('audit.list', { table: 'bills' })).rows[0].user).toBe('comptoir');
  expect((await firm.server.check()).faults).toEqual([]);
});

test('the supplier is told as its bill is approved, refused and paid, and one abroad is not', async () => {
  const firm = await connectedFirm({ foreignTakesOnly212: true });
  for (const number of ['F-1', 'F-2', 'F-3']) firm.platform.receiveInvoice(ciiBill({ number }));
  firm.platform.receiveInvoice(ciiBill({ number: 'F-4' }), { processingRule: 'B2BInt' });
  await firm.sync();
  for (const id of [1, 4]) await firm.call('bills.approve', { id });
  await firm.call('bills.pay', { id: 1, amount: 5000 });
  await firm.call('bills.refuse', { id: 2, reason: 'Billed in October', code: 'DOUBLE_FACT' });
  const { notices } = await firm.call('bills.refuse', { id: 3, reason: 'No <days> & no order' });
  expect(notices).toMatchObject([{ message: expect.stringContaining('NON_CONFORME') }]);
  await firm.sync();
  await firm.call('bills.pay', { id: 1 });
  firm.platform.receiveStatus(statusXml({ number: 'F-1', date: '2026-11-30', siren: '111222337', code: 212 }), {
    flowType: 'SupplierInvoiceLC',
  });
  await firm.sync();
  expect((await firm.sync()).errors).toEqual([]);
  expect(firm.platform.statuses).toEqual([
    'F-1 205',
    'F-1 211 5000.00',
    'F-2 210 DOUBLE_FACT',
    'F-3 210 NON_CONFORME',
    'F-1 211 7000.00',
  ]);
  expect(await firm.exchanges({ kind: 'status', direction: 'in' })).toMatchObject([
    { code: 212, bill: { label: 'F-1' } },
  ]);
});

test('a bill that was refused or rejected there is doubted, and nothing more is told of it', async () => {
  const firm = await connectedFirm();
  for (const number of ['F-1', 'F-2']) firm.platform.receiveInvoice(ciiBill({ number }));
  firm.platform.receiveStatus(statusXml({ number: 'F-2', date: '2026-11-30', siren: '111222337', code: 213 }));
  await firm.sync();
  await firm.call('bills.refuse', { id: 1, reason: 'DOUBLON' });
  await firm.sync();
  for (const id of [1, 2])
    expect((await firm.call('bills.approve', { id })).notices).toContainEqual(
      expect.objectContaining({ code: 'ended-at-platform' }),
    );
  await firm.sync();
  expect(firm.platform.statuses).toEqual(['F-1 210 DOUBLON']);
});

test('one bad flow holds up no other, and is kept for a person', async () => {
  const firm = await connectedFirm({ converts: true });
  const { platform } = firm;
  const broken = platform.receiveInvoice(ciiBill({ number: 'F-0' }));
  platform.receiveInvoice('<Invoice', { name: 'torn.xml' });
  platform.receiveStatus('not XML');
  platform.receiveInvoice(ciiBill({ number: 'F-1', currency: 'NOK' }));
  platform.receiveInvoice(await plainPdf(), { converted: Buffer.from(ciiBill({ number: 'F-2' })) });
  platform.fault = (_, url) => (url.includes(`${broken.flowId}?`) ? 500 : undefined);
  const { rows } = await firm.sync();
  expect(rows.map(({ status }) => status)).toEqual(['waiting', 'failed', 'failed', 'failed', 'done']);
  expect(rows[3].reason).toContain('NOK');
  expect(Buffer.from((await firm.call('platform.export', { id: 2 })).bytes).toString()).toBe('<Invoice');

  platform.fault = undefined;
  await firm.call('currencies.create', {
    name: 'Krone',
    code: 'NOK',
    rate: 11,
    symbol: 'kr',
    precision: 2,
    symbolPosition: 'right',
    decimalMark: ',',
    thousandSeparator: ' ',
  });
  await firm.call('platform.retry', { id: 4 });
  await firm.call('platform.cancel', { id: 2 });
  expect((await firm.sync()).errors).toEqual([]);
  expect((await billsOf(firm)).map(({ number }) => number)).toEqual(['F-2', 'F-1', 'F-0']);
  expect((await firm.refusal('platform.cancel', { id: 1 })).code).toBe('too-late');
});

test.each(['cursor', 'time', 'any'] as const)(
  'paged by %s, unsorted and with shared times, each flow is read once',
  async (paging) => {
    const firm = await connectedFirm({ paging, pageSize: 5, perInstant: 3 });
    const hear = (count) =>
      Array.from({ length: count }, () => firm.hear({ invoiceNumber: 'X', issuedate: '2026-12-01' }, 200));
    const late = hear(23)[20];
    firm.platform.unlisted.add(late.flowId);
    await firm.sync();
    firm.platform.unlisted.clear();
    hear(8);
    expect((await firm.sync()).errors).toEqual([]);
    expect((await firm.exchanges()).map(({ flowId }) => flowId).sort()).toEqual(
      firm.platform.flows.map(({ flowId }) => flowId).sort(),
    );
    expect(firm.platform.requests.filter((step) => step === 'download')).toHaveLength(31);
  },
);

test('more flows at one instant than can be listed are told of', async () => {
  const firm = await connectedFirm({ paging: 'time', pageSize: 25, perInstant: 100 });
  for (let count = 0; count < 26; count++) firm.hear({ invoiceNumber: 'X', issuedate: '2026-12-01' }, 200);
  const { rows, errors } = await firm.sync();
  expect([rows.length, errors]).toMatchObject([25, [{ detail: expect.stringContaining('some may be unread') }]]);
  firm.platform.flows[0].updatedAt = new Date().toISOString();
  firm.hear({ invoiceNumber: 'X', issuedate: '2026-12-01' }, 200);
  for (const _ of [1, 2]) expect((await firm.sync()).errors).toHaveLength(1);
});
