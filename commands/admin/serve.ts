import { readLocalFile } from '../../src/client/files.ts';
import type { ListenOptions } from '../../src/client/local-transport.ts';
import { plainHttpWarning } from '../../src/client/plain-http.ts';
import { invalid } from '../../src/domain/problem.ts';
import { serveText } from '../../src/i18n/core/serve.ts';
import { validationText } from '../../src/i18n/core/validation.ts';
import type { Command } from '../core/command.ts';
import type { Flags } from '../core/flags.ts';
import { inSourceLines } from '../core/source-lines.ts';

const DEFAULT_PORT = 8420;
const LAST_PORT = 65_535;

function parsePort(typed: string): number {
  if (!/^\d+$/.test(typed) || Number(typed) > LAST_PORT)
    throw invalid(validationText.notInteger({ min: 0, max: LAST_PORT }));
  return Number(typed);
}

async function readTls(flags: Flags): Promise<ListenOptions['tls']> {
  const [cert, key] = [flags.text('tls-cert'), flags.text('tls-key')];
  if (cert === undefined && key === undefined) return undefined;
  if (!cert || !key) throw invalid(serveText.halfTls);
  const read = async (path: string): Promise<Buffer> => Buffer.from((await readLocalFile(path)).bytes);
  return { cert: await read(cert), key: await read(key) };
}

/** Each signal is heard once, so that sending it again ends the process at once. */
function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => process.once('SIGTERM', resolve).once('SIGINT', resolve));
}

export const command: Command = {
  flags: [
    { name: 'host', value: 'ADDRESS', help: serveText.host },
    { name: 'port', value: 'PORT', help: serveText.port },
    { name: 'tls-cert', value: 'FILE', help: serveText.certificate },
    { name: 'tls-key', value: 'FILE', help: serveText.key },
    { name: 'behind-proxy', help: serveText.behindProxy },
  ],
  examples: ['serve', 'serve --host 0.0.0.0 --tls-cert fullchain.pem --tls-key privkey.pem'],
  async run({ workspace, note }, flags) {
    const options: ListenOptions = {
      host: flags.text('host') || '127.0.0.1',
      port: flags.parsed('port', parsePort) ?? DEFAULT_PORT,
      tls: await readTls(flags),
      isBehindProxy: flags.has('behind-proxy'),
      logTo: process.stdout,
      spellStack: inSourceLines,
    };
    const listener = await (await workspace.server()).listen(options);
    const stopping = stopSignal();
    note(serveText.listening({ url: listener.url }));
    if (plainHttpWarning(listener.url) && !options.isBehindProxy) note(serveText.inClear);
    await stopping;
    await listener.stop();
  },
};
