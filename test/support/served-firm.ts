import { basename, dirname } from 'node:path';
import { onTestFinished } from 'vitest';
import { createClient } from '../../src/client/client.ts';
import { httpTransport } from '../../src/client/http-transport.ts';
import { commandHome } from './command.ts';
import { openFirmWithAgreement } from './firm.ts';

/** Set to run the tests of load and of crashes at their full size. */
export const isSoak = Boolean(process.env.COMPTOIR_SOAK);

export const invoiceFor1200 = {
  customer: 'lumen',
  services: [{ name: 'Audit', quantity: 1, price: 1000, tax: '20%' }],
};

export function httpClient(url: string, token?: string, language = 'en') {
  const transport = httpTransport(url);
  onTestFinished(() => transport.close());
  return createClient(transport, { token: () => token, renewed: async () => undefined }, () => language);
}

/** A firm with an agreement, and the built command on the same database, signed in by an API token. */
export async function firmWithCommand(options = {}) {
  const firm = await openFirmWithAgreement(options);
  const { token } = await firm.call('tokens.create', { name: 'tests' });
  const { url } = firm.options.database;
  // The firm's folder stands for the profile's, so the command finds its file.
  const profile = { COMPTOIR_HOME: dirname(firm.folder), COMPTOIR_PROFILE: basename(firm.folder) };
  const cli = commandHome({ ...profile, COMPTOIR_DATABASE_URL: url, COMPTOIR_TOKEN: token });
  onTestFinished(cli.close);
  return { firm, cli, token };
}

/** The same firm behind a server in this process. */
export async function listeningFirm(options = {}, listenOptions = {}) {
  const firm = await openFirmWithAgreement(options);
  const log = [];
  const logTo = { write: (line) => log.push(JSON.parse(line)) };
  const { url, stop } = await firm.server.listen({
    host: '127.0.0.1',
    port: 0,
    isBehindProxy: false,
    logTo,
    ...listenOptions,
  });
  onTestFinished(stop);
  const request = (method, path, body = undefined, headers = {}) =>
    fetch(url + path, { method, body, headers: { authorization: `Bearer ${firm.token}`, ...headers }, duplex: 'half' });
  return { firm, url, log, request };
}

/** Every row of a list, through any client. */
export async function allRows(client, endpoint, input = {}) {
  const rows = [];
  for (let page = 0, last = false; !last; page++) {
    const answer = await client.call(endpoint, { ...input, page, size: 1000 });
    rows.push(...answer.rows);
    last = answer.last;
  }
  return rows;
}
