import { describe, expect, test } from 'vitest';
import { dataEngineer, lumen, november, openFirmWithAgreement } from '../../support/firm.ts';

/** On 5 January 2027. */
async function openNumberingFirm(settings = {}) {
  const firm = await openFirmWithAgreement({ today: '2027-01-05' });
  const set = (fields) => firm.call('settings.updateInvoice', fields);
  await set({ number_prefix: 'F{YYYY}-', number_digit: 3, ...settings });
  const numberOn = async (issuedate, fields = {}) => (await firm.draft({ issuedate, ...fields })).invoiceNumber;
  return { ...firm, set, numberOn };
}

const codesOf = ({ notices = [] }) => notices.map(({ code }) => code);
const sound = { faults: [], gaps: [] };

describe('a dated prefix', () => {
  test('each year counts by itself, by the invoice’s own date, and gives no number twice', async () => {
    const { numberOn, call, server } = await openNumberingFirm();
    const numbers = [];
    for (const day of ['2026-12-30', '2027-01-02', '2026-12-31', '2027-01-05']) numbers.push(await numberOn(day));
    expect(numbers).toEqual(['F2026-001', 'F2027-001', 'F2026-002', 'F2027-002']);
    expect(await call('settings.invoice')).toMatchObject({
      number_prefix: 'F{YYYY}-',
      next_number: 3,
      next: 'F2027-003',
    });
    expect(await server.check()).toMatchObject(sound);

    await call('invoices.delete', { id: 'F2026-002' });
    expect((await call('settings.invoice', { date: '2026-12-01' })).next).toBe('F2026-003');
    expect(await numberOn('2026-12-31')).toBe('F2026-003');
    const gap = { values: { before: 'F2026-001', after: 'F2026-003' } };
    expect(await server.check()).toMatchObject({ faults: [], gaps: [gap] });
  });

  test('every series takes one', async () => {
    const { call, issued, server } = await openNumberingFirm();
    await call('settings.updateCreditNote', { number_prefix: 'AV{YY}{MM}-' });
    await call('settings.updateAgreement', { number_prefix: 'C{YYYY}/' });
    await call('settings.updateTimesheet', { number_prefix: '{YYYY}-{MM}-' });
    await call('settings.updateContacts', { kind: 'customer', number_prefix: 'K{YY}' });
    const { id } = await issued({ issuedate: '2026-12-01' });
    for (const date of ['2026-12-02', '2027-01-02', '2026-12-03'])
      await call('corrections.credit', { id, date, services: [{ name: 'Data engineer', quantity: 1, price: 650 }] });
    const notes = await call('creditNotes.list', { sort_by: 'id', sort_dir: 'ASC' });
    expect(notes.rows.map(({ number }) => number)).toEqual(['AV2612-00001', 'AV2701-00001', 'AV2612-00002']);
    const made = [
      await call('timesheets.create', { customer: 'lumen', month: '2026-11', entries: november }),
      await call('agreements.create', {
        customer: 'lumen',
        supplier: 'okapi',
        start: '2028-01-01',
        end: '2028-02-01',
        services: [dataEngineer],
      }),
      await call('contacts.create', { ...lumen, username: 'other', email: 'other@lumen.example' }),
    ];
    expect(made.map(({ number }) => number)).toEqual(['2026-11-00001', 'C2028/00001', 'K2700001']);
    expect(await server.check()).toMatchObject(sound);
  });

  test('a draft that moves to another year takes that year’s number, unless its own was typed otherwise', async () => {
    const { call, draft, server } = await openNumberingFirm();
    const { id } = await draft({ issuedate: '2027-01-02' });
    const move = (issuedate, fields = {}) => call('invoices.update', { id, issuedate, ...fields });
    expect((await move('2027-01-03')).invoiceNumber).toBe('F2027-001');
    expect(await move('2026-12-31', { invoiceNumber: 'F2027-001' })).toMatchObject({
      invoiceNumber: 'F2026-001',
      notices: [{ code: 'renumbered', message: 'F2027-001 is now F2026-001, to follow its new date.' }],
    });
    expect((await move('2027-01-03', { invoiceNumber: 'MINE-1' })).invoiceNumber).toBe('MINE-1');
    expect((await move('2026-12-31')).invoiceNumber).toBe('MINE-1');
    expect(await server.check()).toMatchObject(sound);
  });

  test('a gapless number bears the date that the invoice is issued with', async () => {
    const { call, set, draft, issued, server } = await openNumberingFirm();
    const early = await draft({ issuedate: '2026-12-31' });
    await set({ number_at: 'issue' });
    expect((await issued({ issuedate: '2026-12-31' })).invoiceNumber).toBe('F2026-002');
    expect((await issued()).invoiceNumber).toBe('F2027-001');
    const redated = { issuedate: '2027-01-05' };
    expect(await issued({ issuedate: '2026-12-31' })).toMatchObject({ ...redated, invoiceNumber: 'F2027-002' });
    expect(await call('invoices.markSent', { id: early.id })).toMatchObject({ ...redated, invoiceNumber: 'F2027-003' });
    expect(await server.check()).toMatchObject(sound);
  });

  test('calls that race to open two runs get each number once', async () => {
    const { numberOn, server } = await openNumberingFirm();
    const numbers = await Promise.all(
      [1, 2, 3].flatMap(() => ['2026-12-31', '2027-01-01'].map((day) => numberOn(day))),
    );
    expect(numbers.sort()).toEqual(['F2026-001', 'F2026-002', 'F2026-003', 'F2027-001', 'F2027-002', 'F2027-003']);
    expect(await server.check()).toMatchObject(sound);
  });

  test('a run begins after the numbers that were imported into it', async () => {
    const { call, numberOn, server } = await openNumberingFirm();
    const rows = [
      'number,customer,date,name,price',
      'F2026-57,lumen,2026-12-05,Audit,900',
      'F2026-9,lumen,2026-02-05,Audit,900',
    ];
    await call('imports.run', { kind: 'invoice', file: { name: 'old.csv', bytes: Buffer.from(rows.join('\n')) } });
    expect([await numberOn('2026-12-31'), await numberOn('2027-01-01')]).toEqual(['F2026-058', 'F2027-001']);
    expect(await server.check()).toMatchObject(sound);
  });

  test('a year that was typed in the prefix goes on where it stood, there and back', async () => {
    const { call, set, numberOn, server } = await openNumberingFirm({ number_prefix: 'F2026-', next_number: 41 });
    await call('invoices.delete', { id: await numberOn('2026-12-30') });
    expect((await call('settings.invoice', { number_prefix: 'F{YYYY}-', date: '2026-12-31' })).next).toBe('F2026-042');
    expect(await set({ number_prefix: 'F{YYYY}-' })).toMatchObject({ next_number: 1, next: 'F2027-001' });
    await call('invoices.delete', { id: await numberOn('2026-12-31') });
    expect((await set({ number_prefix: 'F2026-' })).next).toBe('F2026-043');
    expect(await server.check()).toMatchObject(sound);
  });

  test('unknown braces and a month with no year are refused, but a prefix stored with them stays', async () => {
    const { refusal, set, numberOn, inDatabase } = await openNumberingFirm();
    const errorFor = async (number_prefix) =>
      (await refusal('settings.updateInvoice', { number_prefix })).errors.number_prefix;
    expect(await errorFor('F{year}-')).toBe('takes braces only in {YYYY}, {YY} and {MM}');
    expect(await errorFor('F{MM}-')).toContain('needs {YYYY} or {YY} beside {MM}');
    await inDatabase((db) =>
      db.updateTable('series').set({ number_prefix: '{A}{YY}' }).where('name', '=', 'invoice').execute(),
    );
    await set({ number_prefix: '{A}{YY}', due_days: 30 });
    expect(await numberOn('2027-01-01')).toBe('{A}{YY}001');
  });

  test('the check finds a run’s counter that went back, unless a person set it so', async () => {
    const { set, numberOn, inDatabase, server } = await openNumberingFirm({ next_number: 7 });
    await numberOn('2027-01-01');
    await inDatabase((db) => db.updateTable('series_runs').set({ next_number: 3 }).execute());
    expect((await server.check()).faults).toMatchObject([{ values: { name: 'F2027-', stored: 3, expected: 8 } }]);
    await set({ next_number: 2 });
    expect((await server.check()).faults).toEqual([]);
  });
});

describe('a jump', () => {
  test.each(['F{YYYY}-', 'F2027-'])('a gapless %s that is set forward warns, and obeys', async (number_prefix) => {
    const { set, issued } = await openNumberingFirm({ number_prefix, number_at: 'issue' });
    await issued();
    for (const next_number of [2, 1, 2]) expect(codesOf(await set({ next_number }))).toEqual([]);
    expect((await set({ next_number: 10 })).notices).toEqual([
      { code: 'number-jump', message: expect.stringContaining('F2027-002 was next, and F2027-010 leaves a gap') },
    ]);
    expect((await issued()).invoiceNumber).toBe('F2027-010');
  });

  test('credit notes are always gapless, and other series are not', async () => {
    const { call, set } = await openNumberingFirm();
    expect(codesOf(await call('settings.updateCreditNote', { next_number: 5 }))).toEqual(['number-jump']);
    expect(codesOf(await call('settings.updateAgreement', { next_number: 5 }))).toEqual([]);
    expect(codesOf(await set({ next_number: 5 }))).toEqual([]);
  });

  test('a number that is typed ahead warns, and again when it is issued into a gapless series', async () => {
    const { call, set, draft, numberOn, server } = await openNumberingFirm();
    const typed = (invoiceNumber) => draft({ invoiceNumber });
    const [ahead, inTurn, outside] = [await typed('F2027-003'), await typed('F2027-001'), await typed('MINE-1')];
    expect([ahead, inTurn, outside].map(codesOf)).toEqual([['number-jump'], [], []]);
    await set({ number_at: 'issue' });
    const issue = async ({ id }) => codesOf(await call('invoices.markSent', { id })).includes('number-jump');
    expect([await issue(inTurn), await issue(ahead), await issue(outside)]).toEqual([false, true, true]);
    await set({ number_at: 'save' });
    expect([await numberOn('2027-01-05'), await numberOn('2027-01-05')]).toEqual(['F2027-002', 'F2027-004']);
    expect(await server.check()).toMatchObject(sound);
  });
});
