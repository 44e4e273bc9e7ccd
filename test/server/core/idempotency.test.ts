import { expect, test } from 'vitest';
import { legalDetails, openFirmWithAgreement } from '../../support/firm.ts';
import { firmWithCommand, invoiceFor1200 } from '../../support/served-firm.ts';

const keyed = { idempotencyKey: 'december' };

test('tries with one key, at once or later, write once and get one answer', async () => {
  const firm = await openFirmWithAgreement();
  const answers = await Promise.all(
    Array.from({ length: 8 }, () => firm.send('invoices.create', invoiceFor1200, keyed)),
  );
  await firm.call('invoices.markSent', { id: 1 });
  answers.push(await firm.send('invoices.create', { services: invoiceFor1200.services, customer: 'lumen' }, keyed));
  for (const answer of answers) expect(answer).toEqual({ status: 201, body: answers[0].body });
  expect((await firm.call('invoices.list')).total).toBe(1);
});

test('a repeat gets the first answer’s notices, and none of its own', async () => {
  const firm = await openFirmWithAgreement();
  await firm.call('settings.updateCompanyInfo', legalDetails);
  const { id } = await firm.draft();
  for (const _ of [1, 2]) expect(await firm.call('invoices.markSent', { id }, keyed)).not.toHaveProperty('notices');
  for (const _ of [1, 2])
    expect((await firm.call('invoices.markSent', { id }, { idempotencyKey: 'again' })).notices).toHaveLength(1);
});

test('a key is refused for another request, but is each user’s own', async () => {
  const firm = await openFirmWithAgreement();
  await firm.call('invoices.create', invoiceFor1200, keyed);
  const other = { ...invoiceFor1200, notes: 'Another' };
  expect(await firm.send('invoices.create', other, keyed)).toMatchObject({
    status: 422,
    body: { code: 'idempotency-key-reused' },
  });
  expect((await (await firm.signInAs('ROLE_BILLER')).call('invoices.create', other, keyed)).id).toBe(2);
  expect((await firm.send('invoices.create', other, { idempotencyKey: 'k'.repeat(201) })).status).toBe(400);
});

test('a refusal does not use a key up, and an old key is forgotten', async () => {
  const firm = await openFirmWithAgreement();
  expect((await firm.send('invoices.create', {}, keyed)).status).toBe(400);
  expect((await firm.call('invoices.create', invoiceFor1200, keyed)).id).toBe(1);
  await firm.inDatabase((db) => db.updateTable('idempotency_keys').set({ created: 0 }).execute());
  expect((await firm.call('invoices.create', invoiceFor1200, keyed)).id).toBe(2);
});

test('an answer that holds a credential is never stored', async () => {
  const firm = await openFirmWithAgreement();
  const { token } = await firm.call('tokens.create', { name: 'cron' }, keyed);
  expect((await firm.send('tokens.create', { name: 'cron' }, keyed)).body.code).toBe('already-done');
  const stored = await firm.inDatabase((db) => db.selectFrom('idempotency_keys').selectAll().execute());
  expect(stored).toMatchObject([{ outcome: null }]);
  expect(JSON.stringify(stored)).not.toContain(token);
});

test('a command that is run twice with --idempotency-key pays once', async () => {
  const { firm, cli } = await firmWithCommand();
  await firm.issued();
  const { url } = await cli.serve();
  const pay = 'invoice pay 1 --amount 100 --idempotency-key bank-42';
  expect([await cli.ok(pay), await cli.ok(pay), await cli.ok(pay, { env: { COMPTOIR_URL: url } })]).toEqual([
    '1',
    '1',
    '1',
  ]);
  expect((await firm.call('invoices.get', { id: 1 })).amountDue).toBe(15_110);
});
