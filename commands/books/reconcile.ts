import type { Output } from '../../src/api/index.ts';
import { reconciliationText as words } from '../../src/i18n/books/reconciliation.ts';
import { statementPreview } from '../../src/resources/admin/import-report.ts';
import { statementColumns as columns, lineStatuses } from '../../src/resources/books/statement-lines.ts';
import { accountField, asFilter } from '../../src/resources/core/common.ts';
import type { Command, Verb } from '../core/command.ts';
import { confirm, yesFlag } from '../core/prompt.ts';
import { callOptions, printJson } from '../output/json.ts';
import { changedNothing, noteNotices } from '../output/outcome.ts';
import { forEachTarget, readTargets, writeFlags } from '../verbs/batch.ts';
import { fileFlags, printPreview, sendFile, spendingFlag } from '../verbs/file-flags.ts';
import { type Filterable, filterFlags, readFilters } from '../verbs/filters.ts';
import { listFlags, printList } from '../verbs/list.ts';
import { accountFlag, match } from './reconcile-match.ts';

const filterable: Filterable = { statuses: lineStatuses, ranges: true, filters: [asFilter(accountField)] };

const importStatement: Verb = {
  name: 'import',
  summary: words.importSummary,
  arguments: '<FILE>',
  flags: [
    accountFlag,
    { name: 'source-account', value: 'NUMBER', help: words.sourceAccountHelp },
    { name: 'trust-ids', help: words.trustIdsHelp },
    spendingFlag,
    ...fileFlags,
  ],
  examples: ['bank import november.ofx --account 1 --dry-run'],
  async run(context, flags, [path = '']) {
    const accounts = {
      account: flags.text('account'),
      sourceAccount: flags.text('source-account'),
      ...(flags.has('trust-ids') && { trustIds: true }),
    };
    const answer = (await sendFile(context, flags, path, (input) =>
      context.client.invoke('statements.import', { ...input, ...accounts }, callOptions(flags)),
    )) as Output<'statements.import'>;
    if (flags.has('json')) printJson(context, answer);
    await printPreview(context, flags, statementPreview(answer, flags.has('dry-run')));
    noteNotices(context, answer);
    if (answer.added > 0 && !flags.has('dry-run') && context.streams.terminal) context.note(words.nextStep);
  },
};

const list: Verb = {
  name: 'list',
  summary: words.listSummary,
  flags: [...filterFlags(filterable), ...listFlags(columns)],
  examples: ['bank list --account 1 --status unmatched'],
  async run(context, flags) {
    const input = readFilters(filterable, flags, await context.globals());
    await printList(context, flags, { title: words.lines, endpoint: 'statements.list', input, columns });
  },
};

const unmatch: Verb = {
  name: 'unmatch',
  summary: words.unmatchSummary,
  arguments: '<ID...>',
  flags: writeFlags,
  examples: ['bank unmatch 12'],
  async run(context, flags, args) {
    await forEachTarget(context, flags, await readTargets(context, args), async (id, options) => {
      const line = await context.client.call('statements.unmatch', { id }, options);
      if (!changedNothing(line)) context.note(words.lineUnmatched({ id }));
      noteNotices(context, line);
      return line;
    });
  },
};

const remove: Verb = {
  name: 'delete',
  summary: words.deleteSummary,
  arguments: '<ID...>',
  flags: [yesFlag, ...writeFlags],
  examples: ['bank delete 12 13 --yes'],
  async run(context, flags, args) {
    const targets = await readTargets(context, args);
    if (targets.ids.length > 0) await confirm(context, flags, words.confirmDelete({ ids: targets.ids.join(', ') }));
    await forEachTarget(context, flags, targets, async (id, options) => {
      const answer = await context.client.call('statements.delete', { id }, options);
      context.note(words.lineDeleted({ id }));
      return answer;
    });
  },
};

export const command: Command = { verbs: [importStatement, list, match, unmatch, remove] };
