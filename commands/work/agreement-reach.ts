import { parseDay } from '../../src/domain/typed-values.ts';
import { dealText } from '../../src/i18n/work/deals.ts';
import type { Resource } from '../../src/resources/core/resource.ts';
import type { Verb } from '../core/command.ts';
import { callOptions, printJson } from '../output/json.ts';
import { noteNotices } from '../output/outcome.ts';
import { writeFlags } from '../verbs/batch.ts';
import { announce } from '../verbs/write.ts';

export function reachVerb(resource: Resource): Verb {
  return {
    name: 'reach',
    summary: dealText.reachSummary,
    arguments: '<ID> <NAME>',
    flags: [
      { name: 'date', value: 'DATE', field: 'date', help: dealText.reachedOnHelp },
      { name: 'undo', help: dealText.undoHelp },
      ...writeFlags,
    ],
    examples: ['agreement reach AGR-00001 Delivery', 'agreement reach AGR-00001 Delivery --undo'],
    async run(context, flags, [id = '', name = '']) {
      const globals = await context.globals();
      const date = flags.parsed('date', (typed) => parseDay(typed, globals.dateFormat, globals.today));
      const undo = flags.has('undo');
      const agreement = await context.client.call('agreements.reach', { id, name, date, undo }, callOptions(flags));
      await announce(context, flags, resource, agreement, undo ? dealText.takenBack : dealText.reachedDone);
      noteNotices(context, agreement);
      if (flags.has('json')) printJson(context, agreement);
    },
  };
}
