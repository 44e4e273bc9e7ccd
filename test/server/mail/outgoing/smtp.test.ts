import { expect, onTestFinished, test, vi } from 'vitest';
import { openFirm, openFirmWithAgreement } from '../../../support/firm.ts';
import { drip, startScriptedSmtp } from '../../../support/scripted-smtp.ts';

const password = 'quiet-Walrus-58-ledger';

async function scriptedFirm(replies = {}, open = openFirm) {
  const [firm, smtp] = [await open(), await startScriptedSmtp(replies)];
  await firm.call('mailSettings.update', { url: smtp.urlWithUser, password });
  return { ...firm, smtp };
}

test('each refusal is told apart, and quoted', async () => {
  const { refusal, smtp } = await scriptedFirm();
  for (const [command, reply, words] of [
    ['AUTH', '454 4.7.0 Try again later', 'cannot check the sign-in for now'],
    ['AUTH', '535 5.7.8 Bad credentials', 'refused the user or the password'],
    ['AUTH', '534 5.7.9 Application password required', 'does not take this sign-in'],
    ['AUTH', '550 5.7.30 Basic authentication is not supported', 'needs OAuth'],
    ['MAIL', '550 5.7.30 Basic authentication is not supported', 'needs OAuth'],
    ['MAIL', '530 5.7.0 Authentication required', 'wants a sign-in or encryption first'],
    ['EHLO', '421 4.7.0 Closing', 'answered'],
    ['.', '552 5.3.4 Too big', 'answered'],
  ]) {
    smtp.replies[command] = reply;
    const { code, detail } = await refusal('mailSettings.test');
    expect([code, detail]).toEqual(['mail-failed', expect.stringMatching(`${words}.*“${reply}”`)]);
    delete smtp.replies[command];
  }
  Object.assign(smtp.replies, { EHLO: '250-mail.example\r\n250 STARTTLS', STARTTLS: '454 4.7.0 No TLS' });
  expect((await refusal('mailSettings.test')).detail).toMatch(/would not start encryption.*454 4.7.0 No TLS/);
});

test('a password that the server echoes is not quoted, even in part or encoded', async () => {
  const echo = (_socket, line) =>
    `535-No ${password}\r\n535-${line}\r\n535 ${line.slice(15, 35)} ${password.slice(3, 14)}`;
  const { refusal } = await scriptedFirm({ AUTH: echo });
  expect((await refusal('mailSettings.test')).detail).toContain('“535-No … AUTH PLAIN … … …”');
});

test('the greeting names the sender’s domain, and only an accent before the @ needs SMTPUTF8', async () => {
  const { call, refusal, smtp } = await scriptedFirm();
  await call('mailSettings.update', { from: 'books@société.example' });
  await call('mailSettings.test', { to: 'ap@lumière.example' });
  expect(smtp.lines.filter((line) => /^(EHLO|MAIL|RCPT)/.test(line))).toEqual([
    'EHLO xn--socit-esab.example',
    'MAIL FROM:<books@xn--socit-esab.example>',
    'RCPT TO:<ap@xn--lumire-6ua.example>',
  ]);

  const to = 'léa@lumen.example';
  expect((await refusal('mailSettings.test', { to })).detail).toContain(`SMTPUTF8, which the address ${to} needs`);
  expect(smtp.count('MAIL')).toBe(1);
  smtp.replies.EHLO = '250-mail.example\r\n250-SMTPUTF8\r\n250 8BITMIME';
  await call('mailSettings.test', { to });
  expect(smtp.lines).toContain('MAIL FROM:<books@xn--socit-esab.example> SMTPUTF8 BODY=8BITMIME');
  expect(smtp.lines).toContain(`RCPT TO:<${to}>`);
});

function useFakeClock() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  onTestFinished(() => void vi.useRealTimers());
}

test('a server that drips is given up on at every stage', async () => {
  const { refusal, smtp } = await scriptedFirm();
  useFakeClock();
  for (const command of ['EHLO', 'AUTH', 'MAIL', 'RCPT', 'DATA', '.']) {
    smtp.replies[command] = drip;
    const heard = smtp.hears(command, smtp.count(command) + 1);
    const refused = refusal('mailSettings.test');
    await heard;
    vi.advanceTimersByTime(12 * 60_000);
    vi.setSystemTime(Date.now() - 12 * 60_000);
    expect(await refused).toMatchObject({
      code: command === '.' ? 'mail-unconfirmed' : 'mail-failed',
      detail: expect.stringContaining('did not answer in time'),
    });
    delete smtp.replies[command];
  }
});

test('a confirmation may take nearly ten minutes, and the claim outlasts it', async () => {
  const { call, refusal, draft, smtp } = await scriptedFirm({ '.': () => undefined }, openFirmWithAgreement);
  const { id } = await draft();
  useFakeClock();
  const sending = call('sending.invoice', { id });
  await smtp.hears('.');
  vi.advanceTimersByTime(599_000);
  expect(await refusal('mails.cancel', { id: 1 })).toMatchObject({ code: 'mail-on-its-way' });
  smtp.say('250 Queued');
  expect((await sending).history.at(-1).event).toBe('mailed');
  expect(smtp.count('.')).toBe(1);
});
