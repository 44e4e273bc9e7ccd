import type { Timesheet } from '../src/api/areas/timesheets.ts';
import { decimal, exact } from '../src/domain/money.ts';
import { TimesheetStatus } from '../src/domain/statuses.ts';
import { documentCommandText as words } from '../src/i18n/command-documents.ts';
import { verbText } from '../src/i18n/command-verbs.ts';
import { commonText } from '../src/i18n/common.ts';
import { verbatim } from '../src/i18n/text.ts';
import { timesheetText } from '../src/i18n/timesheets.ts';
import { cell, type Formats, showCell } from '../src/resources/core/cell.ts';
import type { Resource } from '../src/resources/core/resource.ts';
import type { Verb } from './core/command.ts';
import type { Block } from './output/blocks.ts';
import { timesheetDays } from './timesheet-days.ts';
import { forEachTarget, readTargets, writeFlags } from './verbs/batch.ts';
import { viewVerb } from './verbs/view.ts';
import { announce, writeVerbs } from './verbs/write.ts';

type Entry = Timesheet['entries'][number];

/** `2-6, 9-10, 27 (0.5)`. */
function spellDays(entries: readonly Entry[], formats: Formats): string {
  const runs: { first: number; last: number; day: number }[] = [];
  for (const { dayOfMonth, day } of entries.toSorted((a, b) => a.dayOfMonth - b.dayOfMonth)) {
    const run = runs.at(-1);
    if (run?.last === dayOfMonth - 1 && run.day === day) run.last = dayOfMonth;
    else runs.push({ first: dayOfMonth, last: dayOfMonth, day });
  }
  const share = (day: number): string => (day === 1 ? '' : `\u00a0(${showCell(cell.number(day), formats)})`);
  return runs.map(({ first, last, day }) => `${first}${last > first ? `-${last}` : ''}${share(day)}`).join(', ');
}

function blocks({ entries }: Timesheet, formats: Formats): Block[] {
  return [...new Map(entries.map((entry) => [entry.service.value, entry])).values()].map(({ service, agreement }) => {
    const own = entries.filter((entry) => entry.service.value === service.value);
    const days = decimal(own.reduce((total, { day }) => total.plus(day), exact(0)));
    return {
      title: verbatim(`${agreement.label} › ${service.label}`),
      facts: [
        [commonText.days, cell.number(Number(days))],
        [words.worked, spellDays(own, formats)],
      ],
    };
  });
}

function submitVerb(resource: Resource): Verb {
  return {
    name: 'submit',
    summary: timesheetText.handInSummary,
    arguments: '<ID...>',
    flags: writeFlags,
    details: [verbText.aboutIds],
    examples: ['timesheet submit TS-00001'],
    async run(context, flags, args) {
      await forEachTarget(context, flags, await readTargets(context, args), async (id, options) => {
        const read = await context.client.call('timesheets.get', { id }, { dates: options.dates });
        if (read.status !== TimesheetStatus.draft) {
          context.note(timesheetText.handedInAlready(read));
          return read;
        }
        const change = { id, version: read.version, status: TimesheetStatus.sent };
        const handedIn = await context.client.call('timesheets.update', change, options);
        await announce(context, flags, resource, handedIn, timesheetText.handedIn);
        return handedIn;
      });
    },
  };
}

export function verbs(resource: Resource): Verb[] {
  return [viewVerb(resource, { covers: [], blocks }), ...writeVerbs(resource, timesheetDays), submitVerb(resource)];
}
