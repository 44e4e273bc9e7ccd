import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { PaymentRun } from '../../src/api/areas/purchases/runs.ts';
import { expandHome, saveDownload, saveFile } from '../../src/client/files.ts';
import { oneLine } from '../../src/domain/plain-text.ts';
import { monthText } from '../../src/i18n/books/month.ts';
import { runText as words } from '../../src/i18n/purchases/runs.ts';
import { verbatim } from '../../src/i18n/text.ts';
import type { Resource } from '../../src/resources/core/resource.ts';
import { runFields, transfersTable } from '../../src/resources/purchases/runs.ts';
import type { Verb } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import type { Flag } from '../core/flags.ts';
import type { Block } from '../output/blocks.ts';
import { callOptions, jsonFlag, printJson } from '../output/json.ts';
import { noteNotices } from '../output/outcome.ts';
import { printTable } from '../output/table.ts';
import { writeFlags } from '../verbs/batch.ts';
import { bodyFlags, readBody } from '../verbs/body.ts';
import { dryRunFlag } from '../verbs/file-flags.ts';
import { viewVerb } from '../verbs/view.ts';
import { announce } from '../verbs/write.ts';

const outFlag: Flag = { name: 'out', value: 'FILE', help: words.outHelp };

async function saveRun(context: Context, id: string | number, out = './'): Promise<string> {
  const file = await context.client.call('paymentRuns.export', { id });
  const isFolder = out.endsWith('/') || existsSync(join(expandHome(out), sep));
  return isFolder ? saveDownload(file, out) : saveFile(out, file.bytes);
}

function createVerb(resource: Resource): Verb {
  return {
    name: 'create',
    summary: words.createSummary,
    flags: [...bodyFlags(runFields), outFlag, dryRunFlag, ...writeFlags],
    examples: ['payment-run create --due-by 2026-12-31 --out run.xml', 'payment-run create --dry-run'],
    async run(context, flags) {
      const dryRun = flags.has('dry-run');
      const input = { ...(await readBody(context, flags, runFields)), dryRun };
      const run = await context.client.call('paymentRuns.create', input, callOptions(flags));
      if (flags.has('json')) printJson(context, run);
      else if (dryRun || context.streams.terminal) await printTable(context, flags, transfersTable(run));
      noteNotices(context, run);
      if (dryRun) return context.note(monthText.dryRun);
      const path = await saveRun(context, run.id, flags.text('out')).catch((error) => {
        context.note(words.notWritten(run));
        throw error;
      });
      await announce(context, flags, resource, run, words.createdDone);
      context.note(verbatim(oneLine(path)));
    },
  };
}

const exportAgain: Verb = {
  name: 'export',
  summary: words.exportSummary,
  arguments: '<ID>',
  flags: [outFlag, jsonFlag],
  examples: ['payment-run export 1 --out run.xml'],
  async run(context, flags, [id = '']) {
    const path = await saveRun(context, id, flags.text('out'));
    if (flags.has('json')) printJson(context, { path });
    else context.print(oneLine(path));
  },
};

export function verbs(resource: Resource): Verb[] {
  const blocks = (run: PaymentRun): Block[] => [transfersTable(run)];
  return [viewVerb(resource, { covers: [], blocks }), createVerb(resource), exportAgain];
}
