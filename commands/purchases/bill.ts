import type { SupplierBill } from '../../src/api/areas/purchases/bills.ts';
import { readLocalFile } from '../../src/client/files.ts';
import { oneLine } from '../../src/domain/plain-text.ts';
import { isProblem, Problem } from '../../src/domain/problem.ts';
import { forShell } from '../../src/domain/shell-words.ts';
import { billRuleText, billText as words } from '../../src/i18n/purchases/bills.ts';
import { joined, verbatim } from '../../src/i18n/text.ts';
import type { Formats } from '../../src/resources/core/cell.ts';
import { cell } from '../../src/resources/core/cell.ts';
import type { Fact } from '../../src/resources/core/overview.ts';
import type { Resource } from '../../src/resources/core/resource.ts';
import { billOverview } from '../../src/resources/purchases/bill-page.ts';
import { readMonth } from '../books/month.ts';
import type { Verb } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import type { Block } from '../output/blocks.ts';
import { callOptions, printJson } from '../output/json.ts';
import { changedNothing, noteNotices, summarise } from '../output/outcome.ts';
import { forEachTarget, writeFlags } from '../verbs/batch.ts';
import { dryRunFlag } from '../verbs/file-flags.ts';
import { viewVerb } from '../verbs/view.ts';
import { announce } from '../verbs/write.ts';

/** The server's refusal, with what to type next. */
function advised(error: unknown, path: string): unknown {
  if (!isProblem(error)) return error;
  const advice = {
    'plain-pdf': words.enterByHand({ path: forShell(path) }),
    'unknown-supplier': billRuleText.nameSupplier,
  }[error.code];
  return advice ? new Problem(error.status, error.code, joined([error.detail, advice], ' ')) : error;
}

function importVerb(resource: Resource): Verb {
  return {
    name: 'import',
    summary: words.importSummary,
    arguments: '<FILE...>',
    flags: [
      dryRunFlag,
      { name: 'create-supplier', help: words.createSupplierHelp },
      { name: 'supplier', value: 'NAME', help: words.supplierHelp },
      ...writeFlags,
    ],
    examples: ['bill import inbox/*.pdf --dry-run', 'bill import inbox/* | comptoir bill approve -'],
    async run(context, flags, paths) {
      const dryRun = flags.has('dry-run');
      const asked = { dryRun, createSupplier: flags.has('create-supplier'), supplier: flags.text('supplier') };
      await forEachTarget(context, flags, { ids: paths, isBatch: paths.length > 1 }, async (path, options) => {
        const input = { ...asked, file: await readLocalFile(path) };
        const bill = await context.client
          .call('bills.import', input, options)
          .catch((error) => Promise.reject(advised(error, path)));
        // The id of a dry run would be that of the next real bill, so no pipe gets it.
        if (!dryRun) await announce(context, flags, resource, bill, words.imported);
        else if (!flags.has('json') && !changedNothing(bill))
          context.note(joined([words.wouldImport, summarise(resource, bill, await context.formats())], ' '));
        noteNotices(context, bill);
        return bill;
      });
    },
  };
}

const request: Verb = {
  name: 'request',
  summary: words.requestSummary,
  arguments: '<MONTH>',
  flags: [{ name: 'supplier', value: 'NAME', help: words.requestOnlyHelp }, ...writeFlags],
  examples: ['bill request last'],
  async run(context: Context, flags, [typed]) {
    const input = { month: await readMonth(context, typed), supplier: flags.text('supplier') };
    const answer = await context.client.call('bills.request', input, callOptions(flags));
    if (flags.has('json')) printJson(context, answer);
    else for (const { label } of answer.suppliers) context.print(oneLine(label));
    if (answer.suppliers.length > 0) context.note(words.requested({ count: answer.suppliers.length }));
    noteNotices(context, answer);
  },
};

function blocks(bill: SupplierBill, formats: Formats): Block[] {
  const { tables = [], warnings = [] } = billOverview(bill, formats);
  const prepaid: Fact[] = bill.prepaid ? [[words.prepaid, cell.money(bill.prepaid, bill.currency)]] : [];
  const facts = [...prepaid, ...warnings.map((warning): Fact => [verbatim('!'), warning])];
  return [...tables, ...(facts.length > 0 ? [{ facts }] : [])];
}

export function verbs(resource: Resource): Verb[] {
  return [viewVerb(resource, { covers: ['services', 'prepaid'], blocks }), importVerb(resource), request];
}
