import { holidayText } from '../../src/i18n/reference/settings.ts';
import type { Verb } from '../core/command.ts';
import { callOptions, printJson } from '../output/json.ts';
import { writeFlags } from '../verbs/batch.ts';

const fill: Verb = {
  name: 'fill',
  summary: holidayText.fillSummary,
  arguments: '<YEAR>',
  flags: writeFlags,
  examples: ['holiday fill 2040'],
  async run(context, flags, [year = '']) {
    const answer = await context.client.call('holidays.fill', { year }, callOptions(flags));
    if (flags.has('json')) return printJson(context, answer);
    context.note(answer.added > 0 ? holidayText.filled({ count: answer.added }) : holidayText.alreadyFilled);
  },
};

export function verbs(): Verb[] {
  return [fill];
}
