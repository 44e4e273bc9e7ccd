import { roleTitle } from '../../src/api/role-title.ts';
import type { Workspace } from '../../src/client/workspace.ts';
import { oneLine } from '../../src/domain/plain-text.ts';
import { commonText } from '../../src/i18n/core/common.ts';
import { sessionCommandText as words } from '../../src/i18n/people/session-commands.ts';
import type { Command } from '../core/command.ts';
import { callOptions, jsonFlag, printJson } from '../output/json.ts';

/** Never a database's address, which may hold its password. */
function locationOf({ url, serverOptions: { database } }: Workspace): string {
  return url ?? ('file' in database ? database.file : 'PostgreSQL');
}

export const command: Command = {
  flags: [jsonFlag],
  examples: ['whoami', '--profile demo whoami'],
  async run(context, flags) {
    const { client, workspace, streams, print } = context;
    const me = await client.call('session.me', {}, callOptions(flags));
    if (flags.has('json')) return printJson(context, me);
    const facts = [
      [commonText.id, String(me.id)],
      [commonText.username, me.username],
      [commonText.email, me.email],
      [words.role, streams.terminal ? context.t(roleTitle(me.role.label)) : me.role.label],
      [commonText.company, me.company.label],
      [words.profile, workspace.profile],
      [words.books, locationOf(workspace)],
    ] as const;
    if (!streams.terminal) return print(facts.map(([, value]) => oneLine(value)).join('\t'));
    const { drawBlocks } = await import('../output/draw-blocks.ts');
    print(drawBlocks([{ facts: facts.slice(1) }], await context.formats(), streams.terminal));
  },
};
