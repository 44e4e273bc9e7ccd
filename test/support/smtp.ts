import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:net';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';

function smtpError(responseCode, message) {
  return Object.assign(new Error(message), { responseCode });
}

/**
 * A real SMTP server on loopback, closed with the test. It keeps its port while it is `down`, so no mail can reach
 * whatever else might take that port.
 */
export async function startSmtp({ account = undefined, secure = false, offersSignIn = true } = {}) {
  const events = new EventEmitter();
  const sockets = new Set();
  const mailbox = {
    /** Parsed, each with the `recipients` of its envelope. */
    received: [],
    connections: 0,
    /** Hangs up on every connection. */
    down: false,
    /** Reads a mail and never answers, as a server that has stalled. */
    stalled: false,
    /** By address, the code that refuses it. */
    refusals: {},
    /** Those that signed in. An account with no password takes any that is not `revoked`. */
    accessTokens: [],
    revoked: [],
    /** Settles once `count` mails have come in all. */
    async receives(count) {
      while (mailbox.received.length < count) await once(events, 'mail');
      return mailbox.received[count - 1];
    },
    /** Settles when the next mail is left unanswered. */
    stalls: () => once(events, 'stalled'),
  };
  const smtp = new SMTPServer({
    secure,
    logger: false,
    disableReverseLookup: true,
    authOptional: !account,
    closeTimeout: 1,
    authMethods: account?.password ? ['PLAIN', 'LOGIN'] : ['LOGIN', 'PLAIN', 'XOAUTH2'],
    disabledCommands: offersSignIn ? [] : ['AUTH'],
    onAuth({ username, password, accessToken }, _session, done) {
      if (mailbox.revoked.includes(accessToken)) return done(null, { data: { status: '401' } });
      if (username !== account?.user || password !== account?.password)
        return done(smtpError(535, `Wrong password: ${password}`));
      if (accessToken) mailbox.accessTokens.push(accessToken);
      done(null, { user: username });
    },
    onRcptTo: ({ address }, _session, done) =>
      done(mailbox.refusals[address] && smtpError(mailbox.refusals[address], 'Mailbox unavailable')),
    async onData(stream, session, done) {
      const mail = await simpleParser(stream).catch(() => undefined);
      // The sender hung up before the end of its message.
      if (!mail) return;
      if (mailbox.stalled) return void events.emit('stalled', mail);
      mailbox.received.push({ ...mail, recipients: session.envelope.rcptTo.map(({ address }) => address) });
      events.emit('mail');
      done();
    },
  }).on('error', () => undefined);
  const door = createServer((socket) => {
    mailbox.connections += 1;
    sockets.add(socket.on('error', () => undefined));
    if (mailbox.down) socket.resetAndDestroy();
    else smtp.server.emit('connection', socket);
  });
  await once(door.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(async () => {
    for (const socket of sockets) socket.destroy();
    await new Promise((resolve) => door.close(resolve));
  });
  const user = account ? `${encodeURIComponent(account.user)}@` : '';
  return Object.assign(mailbox, { url: `${secure ? 'smtps' : 'smtp'}://${user}127.0.0.1:${door.address().port}` });
}

/** What an activation or reset mail, or the notice that stands in for it, gives to paste. */
export function linkIn(words) {
  const [command, email, token] = words.match(/auth (?:activate|reset-password) (\S+) (\w+).*/);
  return { command, email, token, route: words.match(/comptoir open (\S+)/)[1] };
}
