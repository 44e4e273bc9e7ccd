import { permissionText } from '../../src/i18n/people/people.ts';
import type { Verb } from '../core/command.ts';
import { callOptions, printJson } from '../output/json.ts';
import { noteNotices } from '../output/outcome.ts';
import { writeFlags } from '../verbs/batch.ts';

const generate: Verb = {
  name: 'generate',
  summary: permissionText.generateSummary,
  flags: writeFlags,
  examples: ['api-permission generate'],
  async run(context, flags) {
    const answer = await context.client.call('apiPermissions.generate', {}, callOptions(flags));
    if (flags.has('json')) printJson(context, answer);
    else if (answer.added > 0) context.note(permissionText.generated({ count: answer.added }));
    noteNotices(context, answer);
  },
};

export function verbs(): Verb[] {
  return [generate];
}
