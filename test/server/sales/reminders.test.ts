import { expect, test } from 'vitest';
import { openMailingFirm } from '../mail/outgoing/mailing-firm.ts';

const dueIds = async ({ call }) => (await call('sending.dueReminders')).rows.map(({ id }) => id);

test('an overdue invoice gets one reminder per interval, for what is still due', async () => {
  const firm = await openMailingFirm();
  const { call, refusal, smtp, setToday } = firm;
  const { id } = await firm.overdue();
  await call('revenues.create', { invoice: id, amount: 5000 });
  expect(await refusal('sending.reminder', { id: (await firm.issued()).id })).toMatchObject({ code: 'not-overdue' });
  expect(await dueIds(firm)).toEqual([id]);

  await Promise.all([call('sending.reminder', { id }), call('sending.reminder', { id })]);
  expect(smtp.received).toHaveLength(1);
  expect(smtp.received[0].text).toContain('€10,210.00 is still to be paid on invoice INV-00001');

  setToday('2026-12-07');
  expect(await dueIds(firm)).toEqual([]);
  expect((await call('sending.reminder', { id })).notices).toEqual([
    { code: 'unchanged', message: 'INV-00001 had a reminder on 2026-12-01. The next can go on 2026-12-08.' },
  ]);

  setToday('2026-12-08');
  expect(await dueIds(firm)).toEqual([id]);
  await call('sending.reminder', { id });
  expect(smtp.received).toHaveLength(2);
  expect((await firm.events(id)).filter((event) => event === 'reminded')).toHaveLength(2);
});

test('a reminder that failed stays due, and is dropped once the invoice is paid', async () => {
  const firm = await openMailingFirm();
  const { id } = await firm.overdue();
  firm.smtp.down = true;
  await firm.refusal('sending.reminder', { id });
  expect(await dueIds(firm)).toEqual([id]);

  firm.smtp.down = false;
  await firm.call('revenues.create', { invoice: id, amount: 15210 });
  await firm.call('mails.retryAll');
  expect(firm.smtp.received).toEqual([]);
  expect(await firm.queue()).toMatchObject([{ status: 'cancelled', reason: 'the invoice is no longer overdue' }]);
});

test('an invoice of a locked month can be reminded, with a template of the company’s own', async () => {
  const { call, refusal, overdue, smtp } = await openMailingFirm();
  const { id } = await overdue();
  await call('month.lock', { month: '2026-10' });
  await call('emailTemplates.create', { name: 'formal', subject: '{number}: {daysLate} days late' });

  expect((await refusal('sending.reminder', { id, template: 'activation' })).errors).toHaveProperty('template');
  await call('sending.reminder', { id, template: 'formal' });
  expect(smtp.received[0].subject).toBe('INV-00001: 16 days late');
});

test('an invoice’s own reminder never follows a firmer one, unless a template is named', async () => {
  const firm = await openMailingFirm();
  const { call, smtp, setToday } = firm;
  const { id } = await firm.overdue();
  await call('customerAccounts.remind', { id: 'lumen', step: 2 });
  setToday('2026-12-10');
  const message = 'INV-00001: a firmer reminder has already gone. Send the next with “comptoir customer remind”.';
  expect(await call('sending.dueReminders')).toMatchObject({ rows: [], notices: [{ code: 'chased-firmly', message }] });
  expect((await call('sending.reminder', { id })).notices).toEqual([{ code: 'unchanged', message }]);
  expect(smtp.received).toHaveLength(1);

  await call('emailTemplates.create', { name: 'formal', subject: 'Last notice' });
  await call('sending.reminder', { id, template: 'formal' });
  expect(smtp.received.at(-1).subject).toBe('Last notice');
});
