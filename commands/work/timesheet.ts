import type { Timesheet } from '../../src/api/areas/work/timesheets.ts';
import { decimal, exact } from '../../src/domain/money.ts';
import { commonText } from '../../src/i18n/core/common.ts';
import { verbatim } from '../../src/i18n/text.ts';
import { timesheetCommandText as words } from '../../src/i18n/work/timesheet-commands.ts';
import { unitText } from '../../src/i18n/work/units.ts';
import { cell, type Formats, showCell } from '../../src/resources/core/cell.ts';
import type { Resource } from '../../src/resources/core/resource.ts';
import type { Verb } from '../core/command.ts';
import type { Block } from '../output/blocks.ts';
import { viewVerb } from '../verbs/view.ts';
import { writeVerbs } from '../verbs/write.ts';
import { timesheetDays } from './timesheet-days.ts';

const unitNames = { day: commonText.days, hour: unitText.hours, unit: unitText.units };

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
  return [...new Map(entries.map((entry) => [entry.service.value, entry])).values()].map(
    ({ service, agreement, unit }) => {
      const own = entries.filter((entry) => entry.service.value === service.value);
      const days = decimal(own.reduce((total, { day }) => total.plus(day), exact(0)));
      return {
        title: verbatim(`${agreement.label} › ${service.label}`),
        facts: [
          [unitNames[unit], cell.number(Number(days))],
          [words.worked, spellDays(own, formats)],
        ],
      };
    },
  );
}

export function verbs(resource: Resource): Verb[] {
  return [viewVerb(resource, { covers: [], blocks }), ...writeVerbs(resource, timesheetDays)];
}
