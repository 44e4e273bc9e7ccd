import { mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { november, openFirmWithAgreement } from '../../../support/firm.ts';
import { CUSTOMER_SIREN, connectedFirm } from './connected-firm.ts';

async function firmAbroad(manner = {}) {
  const firm = await connectedFirm(manner);
  const folder = mkdtempSync(join(firm.folder, 'mail-'));
  await firm.call('mailSettings.update', { url: pathToFileURL(folder).href });
  await firm.call('contacts.update', { id: 'lumen', country: 'CH', registration: 'CHE-000.000.000' });
  return { ...firm, mails: () => readdirSync(folder) };
}

describe('an invoice', () => {
  test('is deposited once as Factur-X, and the list keeps the bytes that left', async () => {
    const firm = await connectedFirm();
    const invoice = await firm.call('platform.transmitInvoice', { id: (await firm.draft()).id });
    expect(invoice).toMatchObject({ status: 1, platformStatus: { code: null, name: 'sent', reason: null } });
    const again = await firm.call('platform.transmitInvoice', { id: invoice.id });
    expect(again.notices).toEqual([{ code: 'unchanged', message: 'INV-00001 is already transmitted (Transmitted).' }]);
    expect(firm.platform.deposits).toMatchObject([
      { name: 'INV-00001.pdf', flowSyntax: 'Factur-X', processingRule: 'B2B' },
    ]);

    const [flow] = firm.platform.deposits;
    const { rows } = await firm.sync();
    expect(rows).toMatchObject([
      { status: 'done', flowId: flow.flowId, file: { size: flow.bytes.length, sha256: flow.sha256 } },
    ]);
    expect(Buffer.from((await firm.call('platform.export', { id: rows[0].id })).bytes).equals(flow.bytes)).toBe(true);
    expect((await firm.sync()).rows).toEqual([]);
    expect((await firm.server.check()).faults).toEqual([]);
  });

  test('needs a platform', async () => {
    const firm = await openFirmWithAgreement();
    expect(await firm.refusal('platform.transmitInvoice', { id: (await firm.issued()).id })).toMatchObject({
      code: 'no-platform',
    });
  });

  test('that the French rules would refuse is refused here, and stays a draft', async () => {
    const firm = await connectedFirm();
    await firm.call('taxes.create', { name: 'Odd', rate: 21 });
    await firm.call('contacts.update', { id: 'lumen', eAddress: '987654324_ACHATS' });
    const services = [{ name: 'Audit', quantity: 1.23456, price: 100, tax: 'Odd' }];
    const { id } = await firm.draft({ invoiceNumber: 'F.1', services });
    const { code, detail } = await firm.refusal('platform.transmitInvoice', { id });
    expect([code, ...detail.split('\n').slice(1)]).toEqual([
      'french-rules',
      'The number “F.1” may only have 35 letters, digits and + - _ /.',
      'The quantity of “Audit” (1.23456) has more than four decimals.',
      '21% is not a French VAT rate.',
      expect.stringContaining('“987654324_ACHATS” does not start with the customer’s SIREN'),
    ]);
    await firm.call('contacts.update', { id: 'lumen', city: '' });
    expect((await firm.refusal('platform.transmitInvoice', { id })).code).toBe('e-invoice-incomplete');
    expect(await firm.call('invoices.get', { id })).toMatchObject({ status: 0, platformStatus: null });
    expect(firm.platform.requests).toEqual([]);
  });

  test('is held until the directory confirms its address, which can be mended after it is issued', async () => {
    const firm = await connectedFirm();
    const { platform } = firm;
    await firm.call('platform.connect', { ...platform.settings, directoryUrl: platform.directoryUrl });
    const invoice = await firm.issued();
    const refusal = async () => (await firm.refusal('platform.transmitInvoice', { id: invoice.id })).detail;
    platform.directory = { [CUSTOMER_SIREN]: 'Upcoming' };
    expect(await refusal()).toContain(`no active address for the SIREN ${CUSTOMER_SIREN}`);
    platform.directory = { [CUSTOMER_SIREN]: 'Disabled', [`${CUSTOMER_SIREN}_ACHATS`]: 'Enabled' };
    expect(await refusal()).toContain(`It has ${CUSTOMER_SIREN}_ACHATS`);
    expect(await firm.statusOf(invoice)).toMatchObject({
      name: 'held',
      nextStep: expect.stringContaining('transmit INV-00001'),
    });
    expect(platform.deposits).toEqual([]);

    await firm.call('contacts.update', { id: 'lumen', eAddress: `${CUSTOMER_SIREN}_ACHATS` });
    await firm.call('platform.transmitInvoice', { id: invoice.id });
    expect((await firm.exchanges()).map(({ status }) => status)).toEqual(['dropped', 'dropped', 'sent']);
  });

  test.each([true, false])('that the platform turns down (at once: %s) can go again', async (failsAtOnce) => {
    const firm = await connectedFirm({ failsAtOnce });
    firm.platform.turnsDown = () => 'InvalidSchema';
    const invoice = await firm.issued();
    const { status } = await firm.send('platform.transmitInvoice', { id: invoice.id });
    const { errors } = await firm.sync();
    expect([status, errors.length]).toEqual(failsAtOnce ? [422, 0] : [200, 1]);
    expect(await firm.statusOf(invoice)).toMatchObject({ code: 501, reason: expect.stringContaining('InvalidSchema') });

    firm.platform.turnsDown = undefined;
    const [failed] = await firm.exchanges({ status: 'failed' });
    expect(await firm.call('platform.retry', { id: failed.id })).toMatchObject({ id: failed.id + 1, status: 'sent' });
    await firm.sync();
    expect(await firm.statusOf(invoice)).toMatchObject({ name: 'sent', nextStep: null });
  });

  test('of a foreign customer goes as B2BInt, is mailed once, and has its payment reported', async () => {
    const firm = await firmAbroad({ foreignTakesOnly212: true, failsAtOnce: true });
    await firm.call('platform.connect', { ...firm.platform.settings, directoryUrl: firm.platform.directoryUrl });
    const { id } = await firm.transmitted();
    await firm.call('platform.transmitInvoice', { id });
    await firm.call('revenues.create', { invoice: id, amount: 12_000 });
    await firm.sync();
    expect(firm.platform.deposits.map(({ processingRule }) => processingRule)).toEqual(['B2BInt', 'B2BInt']);
    expect(firm.platform.statuses).toEqual(['INV-00001 212 12000.00@20.00']);
    expect(firm.mails()).toHaveLength(1);
  });
});

describe('statuses', () => {
  test('go into the history, and the latest stands whatever their order', async () => {
    const firm = await connectedFirm();
    const invoice = await firm.transmitted();
    firm.hear(invoice, 205, { at: '20261202090000' });
    firm.hear(invoice, 204, { at: '20261201090000' });
    firm.hear(invoice, 203, { at: '20261203090000' });
    await firm.sync();
    const { history, platformStatus } = await firm.call('invoices.get', { id: invoice.id });
    expect(platformStatus).toEqual({ code: 205, name: 'approved', label: 'Approved', reason: null, nextStep: null });
    expect(history.slice(2).map(({ description }) => description)).toEqual(
      ['Transmitted', 'Approved', 'In hand', 'Made available'].map((label) => `Platform · ${label}`),
    );
    firm.hear(invoice, 299, { at: '20261204090000' });
    await firm.sync();
    expect(await firm.statusOf(invoice)).toMatchObject({ code: 299, label: 'Status 299' });
  });

  test('a refusal gives its reason and the next step, and its credit note is not transmitted', async () => {
    const firm = await connectedFirm();
    const [refused, other, never] = [await firm.transmitted(), await firm.transmitted(), await firm.issued()];
    firm.hear(refused, 210, { reason: 'CMD_ERR' });
    expect((await firm.sync()).notices).toEqual([
      {
        code: 'platform-refused',
        message: expect.stringMatching(
          /^INV-00001 · Refused: Wrong or missing order number \(CMD_ERR\)\. Cancel it with/,
        ),
      },
    ]);
    const listed = async (platformStatus) =>
      (await firm.call('invoices.list', { platformStatus })).rows.map(({ id }) => id);
    for (const filter of [210, '210', 'refused', 'troubled']) expect(await listed(filter)).toEqual([refused.id]);
    expect([await listed('sent'), await listed('none')]).toEqual([[other.id], [never.id]]);
    firm.setToday('2027-03-01');
    expect((await firm.call('sending.dueReminders')).rows.map(({ id }) => id)).toEqual([other.id, never.id]);
    expect((await firm.call('customerAccounts.dueReminders')).rows).toMatchObject([
      { invoices: [{ id: other.id }, { id: never.id }] },
    ]);

    await firm.call('corrections.cancel', { id: refused.id });
    expect((await firm.refusal('platform.transmitCreditNote', { id: 1 })).code).toBe('invoice-refused');
    expect(await listed('troubled')).toEqual([]);
    expect((await firm.call('corrections.cancel', { id: other.id })).notices).toMatchObject([{ code: 'to-transmit' }]);
    const note = await firm.call('platform.transmitCreditNote', { id: 2 });
    firm.hear({ invoiceNumber: note.number, issuedate: note.date }, 200);
    await firm.sync();
    expect((await firm.call('creditNotes.get', { id: 2 })).platformStatus.code).toBe(200);
    expect((await firm.statusOf(other)).name).toBe('sent');
    expect((await firm.server.check()).faults).toEqual([]);
  });

  test('about an invoice that is not ours are dropped, and are no failure', async () => {
    const firm = await connectedFirm();
    const invoice = await firm.transmitted();
    firm.hear({ ...invoice, invoiceNumber: 'OTHER-1' }, 210);
    firm.hear({ ...invoice, issuedate: '2025-12-01' }, 210);
    firm.hear(invoice, 210, { siren: '987654324' });
    const { rows, errors } = await firm.sync();
    expect([rows.map(({ status }) => status), errors]).toEqual([['done', 'dropped', 'dropped', 'dropped'], []]);
    expect((await firm.statusOf(invoice)).name).toBe('sent');
  });

  test('with no original are read from their conversion, once the account gives one', async () => {
    const manner = { statusesHaveOriginal: false, converts: false };
    const firm = await connectedFirm(manner);
    const invoice = await firm.transmitted();
    firm.hear(invoice, 205);
    expect((await firm.sync()).errors).toMatchObject([{ detail: expect.stringContaining('conversion is turned on') }]);
    manner.converts = true;
    await firm.call('platform.retry', { id: 2 });
    expect((await firm.statusOf(invoice)).code).toBe(205);
  });
});

describe('a payment', () => {
  test('of 6,000 on 12,000 at 20% gives one 212, which its deletion reverses', async () => {
    const firm = await connectedFirm();
    const invoice = await firm.transmitted();
    firm.hear(invoice, 205);
    const { id } = await firm.call('revenues.create', { invoice: invoice.id, amount: 6000 });
    await firm.sync();
    await firm.sync();
    expect(firm.platform.statuses).toEqual(['INV-00001 212 6000.00@20.00']);
    expect((await firm.statusOf(invoice)).code).toBe(212);

    await firm.call('revenues.update', { id, amount: 6500 });
    await firm.sync();
    await firm.call('revenues.delete', { id });
    await firm.sync();
    expect(firm.platform.statuses.slice(1)).toEqual(['INV-00001 212 500.00@20.00', 'INV-00001 212 -6500.00@20.00']);
    expect((await firm.statusOf(invoice)).code).toBe(205);
  });

  test('is shared among the rates, and waits for its invoice to be accepted', async () => {
    const firm = await connectedFirm({ isSlowToCheck: true });
    const services = ['20%', '10%'].map((tax) => ({ name: 'Audit', quantity: 1, price: 1000, tax }));
    const { id } = await firm.issued({ services });
    await firm.call('revenues.create', { invoice: id, amount: 1150 });
    await firm.call('platform.transmitInvoice', { id });
    await firm.sync();
    expect(firm.platform.statuses).toEqual([]);
    firm.platform.check();
    await firm.sync();
    expect(firm.platform.statuses).toEqual(['INV-00001 212 600.00@20.00 550.00@10.00']);
  });

  test('is not reported for goods, on debits or after a refusal, but always for a deposit', async () => {
    const firm = await connectedFirm();
    const [goods, refused] = [await firm.transmitted({ supply: 'goods' }), await firm.transmitted()];
    firm.hear(refused, 213, { reason: 'REJ_SEMAN' });
    await firm.call('settings.updateInvoice', { vat_on_debits: true });
    const onDebits = await firm.transmitted();
    const deposit = await firm.call('agreements.deposit', { id: firm.agreement.id, amount: 1000 });
    await firm.call('platform.transmitInvoice', { id: deposit.id });
    for (const { id } of [goods, refused, onDebits, deposit])
      await firm.call('revenues.create', { invoice: id, amount: 120 });
    await firm.sync();
    expect(firm.platform.statuses).toEqual(['INV-00004 212 120.00@20.00']);
  });

  test('that is deleted during an outage is not reversed if its own report is then turned down', async () => {
    const firm = await connectedFirm({ failsAtOnce: true });
    const { id } = await firm.call('revenues.create', { invoice: (await firm.transmitted()).id, amount: 100 });
    firm.platform.failNext('deposit', 503);
    await firm.sync();
    await firm.call('revenues.delete', { id });
    let count = 0;
    firm.platform.turnsDown = () => (count++ === 0 ? 'InvoiceLCRuleError' : undefined);
    await firm.sync();
    await firm.sync();
    expect(firm.platform.statuses).toEqual([]);
    expect((await firm.exchanges({ kind: 'status' })).map(({ status }) => status)).toEqual(['dropped', 'dropped']);
  });

  test('is taken back from a refused invoice when it goes to its replacement', async () => {
    const firm = await connectedFirm();
    const refused = await firm.transmitted();
    await firm.call('revenues.create', { invoice: refused.id, amount: 12_000 });
    await firm.sync();
    firm.hear(refused, 210, { reason: 'CMD_ERR' });
    await firm.sync();
    await firm.call('corrections.cancel', { id: refused.id });
    await firm.call('credit.apply', { id: (await firm.transmitted()).id });
    await firm.sync();
    expect(firm.platform.statuses.slice(1)).toEqual(['INV-00001 212 -12000.00@20.00', 'INV-00002 212 12000.00@20.00']);
  });

  test('hides no dispute until it is in full', async () => {
    const firm = await connectedFirm();
    const invoice = await firm.transmitted();
    firm.hear(invoice, 207, { reason: 'QTE_ERR' });
    for (const [amount, code] of [
      [10, 207],
      [11_990, 212],
    ]) {
      await firm.call('revenues.create', { invoice: invoice.id, amount });
      await firm.sync();
      expect((await firm.statusOf(invoice)).code).toBe(code);
    }
  });

  test('whose report was turned down is not sent again until a person asks, and is not reversed', async () => {
    const firm = await connectedFirm({ failsAtOnce: true });
    const invoice = await firm.transmitted();
    firm.platform.turnsDown = () => 'InvoiceLCRuleError';
    const pay = (amount) => firm.call('revenues.create', { invoice: invoice.id, amount });
    const [, second] = [await pay(100), await pay(200)];
    expect((await firm.sync()).errors).toHaveLength(2);
    firm.platform.turnsDown = undefined;
    await firm.call('revenues.delete', { id: second.id });
    expect((await firm.sync()).errors).toEqual([]);
    const failed = await firm.exchanges({ status: 'failed' });
    expect(failed).toMatchObject([{ code: 212 }]);
    await firm.call('platform.retry', { id: failed[0].id });
    expect(firm.platform.statuses).toEqual(['INV-00001 212 100.00@20.00']);
  });
});

test('a month is billed and transmitted in one run, which is safe to repeat', async () => {
  const firm = await connectedFirm();
  const { id } = await firm.call('timesheets.create', { customer: 'lumen', month: '2026-11', entries: november });
  await firm.call('timesheets.approve', { id });
  const bill = (more = {}) => firm.call('month.bill', { month: '2026-11', transmit: true, ...more });
  expect((await bill({ dryRun: true })).rows).toMatchObject([{ steps: ['created', 'issued', 'transmitted'] }]);
  expect(firm.platform.requests).toEqual([]);
  firm.platform.failNext('deposit', 503);
  expect((await bill()).rows).toMatchObject([{ steps: ['created', 'issued'], error: { status: 503 } }]);
  expect((await bill()).rows).toMatchObject([{ steps: ['transmitted'], error: null }]);
  expect((await bill()).rows).toMatchObject([{ steps: [] }]);
  expect(firm.platform.deposits).toHaveLength(1);
});
