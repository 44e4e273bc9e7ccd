import type { Output } from '../../src/api/index.ts';
import { commonText } from '../../src/i18n/core/common.ts';
import { sessionCommandText as words } from '../../src/i18n/people/session-commands.ts';
import { cell } from '../../src/resources/core/cell.ts';
import { idColumn } from '../../src/resources/core/common.ts';
import type { Column } from '../../src/resources/core/resource.ts';
import type { Command, Verb } from '../core/command.ts';
import { jsonFlag, printJson } from '../output/json.ts';
import { forEachTarget, readTargets } from '../verbs/batch.ts';
import { listFlags, printList } from '../verbs/list.ts';

const columns: readonly Column<Output<'tokens.list'>['rows'][number]>[] = [
  idColumn,
  { key: 'name', label: commonText.name, sort: 'name', priority: 1, cell: (row) => row.name },
  { key: 'created', label: commonText.created, priority: 1, cell: (row) => cell.instant(row.created) },
];

const create: Verb = {
  name: 'create',
  summary: words.createToken,
  arguments: '<NAME>',
  flags: [jsonFlag],
  examples: ['token create cron'],
  async run(context, flags, [name = '']) {
    const created = await context.client.call('tokens.create', { name });
    if (flags.has('json')) return printJson(context, created);
    context.print(created.token);
    if (context.streams.terminal) context.note(words.tokenCreated);
  },
};

const list: Verb = {
  name: 'list',
  summary: words.listTokens,
  flags: listFlags(columns),
  examples: ['token list'],
  run: (context, flags) => printList(context, flags, { title: words.tokens, endpoint: 'tokens.list', columns }),
};

const revoke: Verb = {
  name: 'revoke',
  summary: words.revokeToken,
  arguments: '<ID...>',
  flags: [jsonFlag],
  examples: ['token revoke cron'],
  async run(context, flags, args) {
    await forEachTarget(context, flags, await readTargets(context, args), async (id) => {
      const answer = await context.client.call('tokens.delete', { id });
      context.note(words.tokenRevoked({ id }));
      return answer;
    });
  },
};

export const command: Command = { verbs: [create, list, revoke] };
