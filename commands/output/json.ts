import type { CallOptions } from '../../src/client/client.ts';
import { verbText } from '../../src/i18n/command-line/verbs.ts';
import type { Context } from '../core/context.ts';
import type { Flag, Flags } from '../core/flags.ts';

export const jsonFlag: Flag = { name: 'json', help: verbText.jsonHelp };

/** JSON leaves these as they are, and a terminal would obey them. */
const steersTerminals = /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

function stringify({ streams }: Context, value: unknown): string {
  return JSON.stringify(value, null, streams.terminal ? 2 : undefined).replace(
    steersTerminals,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** With `--json` a call answers exactly as the API does, its days in unix seconds. */
export function callOptions(flags: Flags): CallOptions {
  return { dates: flags.has('json') ? 'unix' : 'iso', idempotencyKey: flags.text('idempotency-key') };
}

export function printJson(context: Context, answer: unknown): void {
  context.print(stringify(context, answer));
}

/** One array, written a page at a time. If a page fails it stays unclosed, so that no reader takes it for whole. */
export async function printJsonArray(context: Context, pages: AsyncIterable<readonly unknown[]>): Promise<void> {
  const { streams } = context;
  let count = 0;
  for await (const page of pages) {
    streams.write(page.map((record) => `${count++ === 0 ? '[' : ','}\n${stringify(context, record)}`).join(''));
    await streams.flush();
    if (streams.isClosed) return;
  }
  context.print(count === 0 ? '[]' : '\n]');
}
