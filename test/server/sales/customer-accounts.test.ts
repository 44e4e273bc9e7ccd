import { expect, test } from 'vitest';
import { lumen } from '../../support/firm.ts';
import { dollar } from '../../support/money.ts';
import { textOf } from '../../templates/pdf/read-pdf.ts';
import { openMailingFirm } from '../mail/outgoing/mailing-firm.ts';

async function openBooks() {
  const firm = await openMailingFirm();
  return {
    ...firm,
    /** On 1 December it is 45 days late. */
    bill: (price, fields = {}) =>
      firm.issued({
        issuedate: '2026-09-02',
        duedate: '2026-10-17',
        services: [{ name: 'Work', price, tax: '20%' }],
        ...fields,
      }),
    remind: (input = {}) => firm.call('customerAccounts.remind', { id: 'lumen', ...input }),
    due: async (input = {}) => (await firm.call('customerAccounts.dueReminders', input)).rows,
    subjects: () => firm.smtp.received.map(({ subject }) => subject),
  };
}

test('a statement runs a balance in each currency, and applying credit does not move it', async () => {
  const { call, bill, refusal, draft } = await openBooks();
  await call('currencies.create', dollar);
  const [first, second] = [await bill(1000), await bill(500, { issuedate: '2026-10-05' })];
  await bill(100, { currency: 'USD' });
  await draft();
  await call('revenues.create', { invoice: first.id, amount: 700, date: '2026-10-05' });
  await call('revenues.create', { customer: 'lumen', onAccount: true, amount: 900, date: '2026-11-03' });
  await call('corrections.credit', { id: first.id, services: [{ name: 'Work', price: 100 }] });
  await call('credit.apply', { id: second.id });

  const statement = await call('customerAccounts.statement', { id: 'lumen', start: '2026-10-01' });
  expect(statement).toMatchObject({
    end: '2026-12-01',
    accounts: [
      { opening: 1200, closing: 80 },
      { currency: { label: 'USD' }, opening: 120, entries: [], closing: 120 },
    ],
    credit: [{ amount: 300 }],
  });
  expect(
    statement.accounts[0].entries.map(({ kind, debit, credit, balance }) => [kind, debit, credit, balance]),
  ).toEqual([
    ['invoice', 600, 0, 1800],
    ['payment', 0, 700, 1100],
    ['on-account', 0, 900, 200],
    ['credit-note', 0, 120, 80],
  ]);
  const backwards = { id: 'lumen', start: '2026-11-02', end: '2026-11-01' };
  expect((await refusal('customerAccounts.statement', backwards)).errors).toHaveProperty('end');
  expect((await refusal('customerAccounts.statement', { id: 'okapi' })).status).toBe(404);
});

test('a statement is mailed to the billing addresses, in the customer’s language, with no write-off', async () => {
  const { call, bill, smtp } = await openBooks();
  await call('contacts.update', {
    id: 'lumen',
    language: 'fr',
    billingEmail: 'compta@lumen.example',
    billingCc: 'daf@lumen.example',
  });
  await call('corrections.writeOff', { id: (await bill(1000)).id, amount: 200, reason: 'Doubtful' });
  expect((await call('customerAccounts.statement', { id: 'lumen' })).accounts[0].closing).toBe(1000);
  const { notices } = await call('customerAccounts.sendStatement', { id: 'lumen' });
  expect(notices).toMatchObject([{ code: 'write-offs-left-out' }]);
  const [mail] = smtp.received;
  expect([mail.to.text, mail.cc.text]).toEqual([expect.stringContaining('compta@lumen.example'), 'daf@lumen.example']);
  expect(mail.text).toMatch(/Solde : 1\s200,00\s€/);
  const printed = await textOf({ bytes: new Uint8Array(mail.attachments[0].content) });
  expect(printed).toMatch(/Relevé de compte[\s\S]*Facture INV-00001[\s\S]*Solde dû\s+1\s200,00/);
  expect(printed).not.toMatch(/Perte|Doubtful/);
});

test('one mail lists all that is overdue, once per interval, each time more firmly', async () => {
  const firm = await openBooks();
  const { bill, remind, smtp } = firm;
  const { id } = await bill(10_000);
  await bill(500, { duedate: '2026-11-30' });
  await firm.issued();
  await Promise.all([remind(), remind()]);
  expect(await remind()).toMatchObject({ sent: false, notices: [{ code: 'unchanged' }] });
  expect(smtp.received[0].text).toContain(
    '• INV-00001 of 02-09-2026: €12,000.00, due on 17-10-2026, 45 days late\n• INV-00002 of 02-09-2026: €600.00, due on 30-11-2026, 1 day late\n\n- Overdue: €12,600.00\n\n',
  );
  expect(smtp.received[0].html).toContain('45 days late<br>• INV-00002');
  expect(smtp.received[0].attachments.map(({ filename }) => filename)).toEqual(['INV-00001.pdf', 'INV-00002.pdf']);
  for (const day of ['07', '08', '15', '22']) {
    firm.setToday(`2026-12-${day}`);
    await remind();
  }
  expect(firm.subjects().map((subject) => subject.split(':')[0])).toEqual([
    'Reminder',
    'Second reminder',
    'Formal notice',
    'Formal notice',
  ]);
  expect((await firm.events(id)).slice(2)).toEqual(['reminded', 'reminded-firmly', 'formal-notice', 'formal-notice']);
});

test('it shares its interval and its steps with the reminder of one invoice, and a firmer step can be forced', async () => {
  const firm = await openBooks();
  const { id } = await firm.bill(100);
  await firm.call('sending.reminder', { id });
  expect([await firm.due(), (await firm.remind()).sent]).toEqual([[], false]);
  expect([(await firm.remind({ step: 3 })).sent, (await firm.remind({ step: 3 })).sent]).toEqual([true, false]);
  firm.setToday('2026-12-08');
  expect(await firm.remind()).toMatchObject({ step: 3, sent: true });
  expect((await firm.call('sending.dueReminders')).rows).toEqual([]);
  expect((await firm.call('sending.reminder', { id })).notices).toMatchObject([{ code: 'unchanged' }]);
});

test('late interest follows part payments, and each invoice bears the fee', async () => {
  const firm = await openBooks();
  await firm.bill(10_000);
  await firm.call('revenues.create', { invoice: (await firm.bill(10_000)).id, amount: 5000, date: '2026-11-01' });
  const third = await firm.bill(10_000);
  await firm.call('revenues.create', { customer: 'lumen', onAccount: true, amount: 6000, date: '2026-10-01' });
  await firm.call('credit.apply', { id: third.id });
  const { invoices } = await firm.remind({ interest: 12.15 });
  expect(invoices.map(({ amountDue, interest, fee }) => [amountDue, interest, fee])).toEqual([
    [12_000, 179.75, 40],
    [7000, 129.82, 40],
    [6000, 89.88, 40],
  ]);
  expect(firm.smtp.received[0].text).toMatch(
    /interest €179.75[\s\S]*at 12.15% a year: €399.45\n.*€120.00.*\n- Total claimed: €25,519.45/,
  );
  expect((await firm.refusal('customerAccounts.remind', { id: 'lumen', interest: 101 })).status).toBe(400);
});

test('a customer’s credit is told of, and one that covers the debt keeps them off the list', async () => {
  const firm = await openBooks();
  const { id } = await firm.bill(100);
  await firm.call('revenues.create', { customer: 'lumen', onAccount: true, amount: 50 });
  expect((await firm.call('sending.reminder', { id })).notices).toMatchObject([{ code: 'customer-credit' }]);
  firm.setToday('2026-12-08');
  expect((await firm.remind({ step: 1 })).notices).toMatchObject([{ code: 'customer-credit' }]);
  expect(firm.smtp.received[1].text).toContain('Held to your credit, to deduct: €50.00');
  firm.setToday('2026-12-15');
  await firm.call('revenues.create', { customer: 'lumen', onAccount: true, amount: 70 });
  for (const name of ['customerAccounts.dueReminders', 'sending.dueReminders'])
    expect(await firm.call(name)).toMatchObject({ rows: [], notices: [{ code: 'covered-by-credit' }] });
  expect((await firm.call('sending.dueReminders', { customer: 'lumen' })).rows).toHaveLength(1);
});

test('a reminder that failed stays due, waits once, and is dropped when it has lost its point', async () => {
  const firm = await openBooks();
  const { call, refusal, smtp } = firm;
  const { id } = await firm.bill(100);
  smtp.down = true;
  await refusal('sending.reminder', { id });
  for (const step of [undefined, undefined, 2]) await refusal('customerAccounts.remind', { id: 'lumen', step });
  expect(await firm.due()).toMatchObject([{ step: 1 }]);
  expect((await firm.queue()).filter(({ status }) => status === 'queued')).toHaveLength(2);
  smtp.down = false;
  await firm.remind();
  await call('mails.retryAll');
  expect(firm.subjects()).toEqual(['Reminder: €120.00 overdue']);

  firm.setToday('2026-12-08');
  smtp.down = true;
  await refusal('customerAccounts.remind', { id: 'lumen' });
  smtp.down = false;
  await call('revenues.create', { invoice: id });
  await call('mails.retryAll');
  expect(smtp.received).toHaveLength(1);
  await call('contacts.create', { ...lumen, username: 'heron', company: 'Héron' });
  expect(await firm.remind({ id: 'heron' })).toMatchObject({ sent: false, invoices: [] });
});
