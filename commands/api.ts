import { type ProblemBody, problemBody } from '../src/api/core/call.ts';
import { methods } from '../src/api/core/endpoint.ts';
import { type Download, download } from '../src/api/core/shapes.ts';
import { matchRoute } from '../src/api/routes.ts';
import { readLocalFile, saveDownload } from '../src/client/files.ts';
import { oneLine } from '../src/domain/plain-text.ts';
import { isProblem } from '../src/domain/problem.ts';
import { toolText } from '../src/i18n/command-line/tools.ts';
import type { Command } from './core/command.ts';
import type { Context } from './core/context.ts';
import { exitCodeOfStatus, Reported } from './core/failure.ts';
import type { Flags } from './core/flags.ts';
import { callOptions, printJson } from './output/json.ts';
import { idempotencyFlag } from './verbs/batch.ts';
import { dataFlag, readData } from './verbs/body.ts';
import { outFlag } from './verbs/export.ts';

function refuse(context: Context, body: ProblemBody): never {
  printJson(context, body);
  throw new Reported(exitCodeOfStatus(body.status));
}

async function call(context: Context, flags: Flags, method: string, path: string): Promise<void> {
  const match = await matchRoute(method, path);
  const data = await readData(context, flags);
  const upload = flags.text('file');
  const input = match.inputWith(upload === undefined ? data : { ...data, file: await readLocalFile(upload) });
  const { status, body } = await context.client.send(match.name, input, { ...callOptions(flags), dates: 'unix' });
  if (status >= 400) refuse(context, body as ProblemBody);
  if (match.endpoint.output !== download) return printJson(context, body);
  const folder = flags.text(outFlag.name) ?? (context.streams.terminal && '.');
  if (folder) context.print(oneLine(await saveDownload(body as Download, folder)));
  else context.streams.write((body as Download).bytes);
}

export const command: Command = {
  arguments: '<METHOD> <PATH>',
  flags: [
    { ...dataFlag, help: toolText.apiDataHelp },
    { name: 'file', value: 'PATH', help: toolText.apiFileHelp },
    outFlag,
    idempotencyFlag,
  ],
  details: [toolText.aboutApi],
  examples: [
    "api GET '/invoices?status=5&size=100'",
    'api PUT /invoices/42/mark-sent',
    'api POST /taxes --data tax.json',
  ],
  complete: (args) => (args.length === 0 ? methods : []),
  async run(context, flags, [method = '', path = '']) {
    try {
      await call(context, flags, method, path);
    } catch (error) {
      if (!isProblem(error)) throw error;
      refuse(context, problemBody(error, context.t));
    }
  },
};
