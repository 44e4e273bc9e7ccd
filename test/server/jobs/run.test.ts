import { expect, test } from 'vitest';
import { png } from '../../bench/large-files.js';
import { openFirm, openFirmWithAgreement } from '../../support/firm.ts';
import { makeMailDue } from '../../support/jobs.ts';
import { southCompany } from '../../support/people.ts';
import { startSmtp } from '../../support/smtp.ts';

const mailTally = async (caller) => (await caller.call('jobs.run')).rows.find(({ name }) => name === 'mail');

/** Two companies, each with a mail that is due: a reset for `claire`, and the invitation of `marc`. */
async function twoCompanies() {
  const smtp = await startSmtp();
  const firm = await openFirm({ mailUrl: smtp.url });
  smtp.down = true;
  await firm.clientFor(undefined).call('recovery.forgotPassword', { email: 'claire@example.com' });
  await firm.call('companies.create', southCompany);
  await makeMailDue(firm);
  return { firm, smtp };
}

test('an admin runs the jobs of their company, a superadmin those of all, and a biller none', async () => {
  const { firm, smtp } = await twoCompanies();
  const recipients = () => smtp.received.flatMap((mail) => mail.recipients);
  smtp.down = false;
  expect((await (await firm.signInAs('ROLE_BILLER')).refusal('jobs.run')).status).toBe(403);
  expect(await mailTally(await firm.signInAs('ROLE_ADMIN'))).toMatchObject({ done: 1, failed: 0 });
  expect(recipients()).toEqual(['claire@example.com']);
  expect(await mailTally(firm)).toMatchObject({ done: 1, failed: 0 });
  expect(recipients()).toEqual(['claire@example.com', southCompany.adminEmail]);
});

test('a superadmin learns that another company’s mail failed, and not whom it was for', async () => {
  const { firm } = await twoCompanies();
  const { failed, errors } = await mailTally(firm);
  expect(failed).toBe(2);
  expect(errors).toHaveLength(2);
  for (const detail of [expect.stringContaining('claire@example.com'), expect.stringContaining('Atelier Sud')])
    expect(errors).toContainEqual({ status: 503, code: 'mail-failed', detail });
  expect(JSON.stringify(errors)).not.toContain('marc');
});

test('a mail that has lost its point is dropped by the system, which is no failure', async () => {
  const smtp = await startSmtp();
  const firm = await openFirmWithAgreement({ mailUrl: smtp.url });
  const { id } = await firm.draft();
  smtp.down = true;
  await firm.refusal('sending.invoice', { id });
  await firm.call('corrections.cancel', { id });
  await makeMailDue(firm);
  expect(await mailTally(firm)).toMatchObject({ done: 0, dropped: 1, failed: 0, errors: [] });
  const { rows } = await firm.call('audit.list', { table: 'mails' });
  expect(rows.find(({ action }) => action === 'update').user).toBe('comptoir');
});

test('a run removes the uploads whose time is up, and counts them', async () => {
  const firm = await openFirm();
  for (const name of ['one', 'other']) await firm.call('files.uploadImage', { file: png(name, 2, 2) });
  await firm.inDatabase((db) => db.updateTable('files').set({ unused_since: 1 }).execute());
  expect((await firm.call('jobs.run')).rows).toContainEqual(expect.objectContaining({ name: 'uploads', done: 2 }));
  expect(await firm.inDatabase((db) => db.selectFrom('files').select('id').execute())).toEqual([]);
});
