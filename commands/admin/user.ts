import { invitationText as words } from '../../src/i18n/admin/invitations.ts';
import type { Verb } from '../core/command.ts';
import { callOptions, printJson } from '../output/json.ts';
import { noteNotices } from '../output/outcome.ts';
import { writeFlags } from '../verbs/batch.ts';

const invite: Verb = {
  name: 'invite',
  summary: words.summary,
  arguments: '[ID...]',
  flags: writeFlags,
  examples: ['user invite', 'user invite nadia'],
  async run(context, flags, users) {
    const answer = await context.client.call(
      'users.invite',
      users.length > 0 ? { users: [...users] } : {},
      callOptions(flags),
    );
    if (flags.has('json')) printJson(context, answer);
    context.note(answer.invited > 0 ? words.done({ count: answer.invited }) : words.none);
    noteNotices(context, answer);
  },
};

export function verbs(): Verb[] {
  return [invite];
}
