import { expect, onTestFinished, test } from 'vitest';
import { commandHome, PASSWORD } from '../support/command.ts';
import { makeMailDue } from '../support/jobs.ts';
import { firmWithCommand } from '../support/served-firm.ts';
import { startSmtp } from '../support/smtp.ts';

const silence = { code: 0, stdout: '', stderr: '' };

/** A firm with `count` invoices whose mail has failed once, and whose mail server is back up. */
async function withQueuedMail(count = 1) {
  const [{ firm, cli }, smtp] = [await firmWithCommand(), await startSmtp()];
  await firm.call('mailSettings.update', { url: smtp.url });
  smtp.down = true;
  for (let made = 0; made < count; made++) await firm.refusal('sending.invoice', { id: (await firm.draft()).id });
  smtp.down = false;
  return { firm, cli, smtp };
}

test('a run is silent until a mail’s wait is over, exits 6 if it fails again, and in the end delivers it', async () => {
  const { firm, cli, smtp } = await withQueuedMail();
  expect(await cli.run('jobs run')).toEqual(silence);

  smtp.down = true;
  await makeMailDue(firm);
  expect(await cli.run('jobs run')).toEqual({
    code: 6,
    stdout: 'mail\t0\t0\t1\n',
    stderr: expect.stringMatching(/^The mail to ap@lumen.example about INV-00001 was not delivered.*\n$/),
  });
  expect(await cli.run('jobs run')).toEqual(silence);

  smtp.down = false;
  await makeMailDue(firm);
  expect(await cli.run('jobs run')).toEqual({ ...silence, stdout: 'mail\t1\t0\t0\n' });
  expect(smtp.received.map(({ recipients }) => recipients)).toEqual([['ap@lumen.example']]);
});

test('--json gives every job and its errors, in the caller’s language, with the same exit code', async () => {
  const { firm, cli, smtp } = await withQueuedMail();
  smtp.down = true;
  await makeMailDue(firm);
  const { code, stdout } = await cli.run('jobs run --json', { env: { COMPTOIR_LANG: 'fr' } });
  const error = { status: 503, code: 'mail-failed', detail: expect.stringContaining('n’est pas parti') };
  expect(code).toBe(6);
  expect(JSON.parse(stdout).rows).toEqual([
    { name: 'mail', label: 'E-mails sortants', done: 0, dropped: 0, failed: 1, errors: [error] },
    { name: 'uploads', label: 'Fichiers inutilisés', done: 0, dropped: 0, failed: 0, errors: [] },
    { name: 'platform', label: 'Plateforme agréée', done: 0, dropped: 0, failed: 0, errors: [] },
  ]);
});

test('runs that race send each mail once', async () => {
  const { firm, cli, smtp } = await withQueuedMail(6);
  await makeMailDue(firm);
  const answers = await Promise.all([cli.json('jobs run'), cli.json('jobs run')]);
  expect(answers[0].rows[0].done + answers[1].rows[0].done).toBe(6);
  expect(smtp.received).toHaveLength(6);
  expect(new Set(smtp.received.map(({ messageId }) => messageId)).size).toBe(6);
});

test('a run leaves alone the mail that another is delivering, even once that one is killed', async () => {
  const { firm, cli, smtp } = await withQueuedMail(2);
  await makeMailDue(firm);
  smtp.stalled = true;
  const first = cli.start('jobs run');
  await smtp.stalls();
  smtp.stalled = false;
  expect(await cli.ok('jobs run')).toBe('mail\t1\t0\t0');

  first.child.kill('SIGKILL');
  await first.finished;
  expect(await cli.run('jobs run')).toEqual(silence);
  expect(smtp.received.map(({ subject }) => subject)).toEqual([expect.stringContaining('INV-00002')]);
  expect((await firm.call('mails.list', { status: 'queued' })).rows).toMatchObject([
    { about: 'INV-00001', unconfirmed: true },
  ]);
});

test('on a server’s profile the server does the work, and logs it', async () => {
  const { firm, cli, smtp } = await withQueuedMail();
  const server = await cli.serve();
  const desk = commandHome();
  onTestFinished(desk.close);
  await desk.ok(`login claire --url ${server.url} --password-stdin`, { input: `${PASSWORD}\n` });
  await makeMailDue(firm);
  expect(await desk.run('jobs run')).toEqual({ ...silence, stdout: 'mail\t1\t0\t0\n' });
  expect(smtp.received).toHaveLength(1);
  expect((await server.stop()).stdout).toContain('"job":"mail","company":1,"record":1,"outcome":"done"');
  expect((await desk.run('jobs run')).code).toBe(6);
});
