import { isRecord } from '../../api/core/scalars.ts';
import { isDay } from '../../domain/calendar.ts';
import { periodsToCover } from '../../domain/work/recurrence.ts';
import { frequencies, serviceKinds, serviceUnits } from '../../domain/work/services.ts';
import { commonText } from '../../i18n/core/common.ts';
import type { Text } from '../../i18n/text.ts';
import { dealFieldText } from '../../i18n/work/deal-fields.ts';
import { dealText } from '../../i18n/work/deals.ts';
import { unitText } from '../../i18n/work/units.ts';
import type { Choice } from '../core/cell.ts';
import type { Field, Values } from '../core/field.ts';
import { nameField } from '../reference/fields.ts';

function choicesOf<Name extends string>(names: readonly Name[], labels: Readonly<Record<Name, Text>>): Choice[] {
  return names.map((name) => ({ value: name, name, label: labels[name] }));
}

export function isPlainService({ kind = 'time', unit = 'day' }: Values): boolean {
  return kind === 'time' && unit === 'day';
}

export function hasFixedPrice({ services }: Values): boolean {
  return Array.isArray(services) && services.some((service) => isRecord(service) && service.kind === 'fixed');
}

/** What follows from a line's kind and frequency. A recurring one starts with enough periods for the agreement. */
export function afterKind(values: Values): Values {
  if (values.kind !== 'recurring')
    return { every: null, ahead: false, ...(values.kind === 'fixed' && { quantity: 1 }) };
  const every = frequencies.find((frequency) => frequency === values.every) ?? 'month';
  const [start, end] = [String(values.start), String(values.end)];
  return {
    every,
    ...(isDay(start) && isDay(end) && start <= end && { quantity: periodsToCover({ start, end }, every) }),
  };
}

const isInvoiced = ({ invoiced }: Values): boolean => invoiced === true;
const recurs = ({ kind }: Values): boolean => kind === 'recurring';

/** A form shows none of them on a line of days at a rate. */
export const kindFields: readonly Field[] = [
  {
    name: 'kind',
    label: dealFieldText.kind,
    kind: 'choice',
    choices: choicesOf(serviceKinds, dealFieldText.kinds),
    required: true,
    initial: () => 'time',
    visible: (values) => !isPlainService(values),
    readOnlyOnUpdate: isInvoiced,
    onChange: afterKind,
  },
  {
    name: 'every',
    label: dealFieldText.every,
    kind: 'choice',
    choices: choicesOf(frequencies, dealFieldText.frequencies),
    visible: recurs,
    readOnlyOnUpdate: isInvoiced,
    onChange: afterKind,
  },
  { name: 'ahead', label: dealFieldText.ahead, kind: 'switch', hint: dealText.aheadHint, visible: recurs },
  {
    name: 'unit',
    label: dealFieldText.unit,
    kind: 'choice',
    choices: choicesOf(serviceUnits, unitText.one),
    hint: dealText.unitHint,
    initial: () => 'day',
    visible: (values) => !isPlainService(values),
    readOnlyOnUpdate: isInvoiced,
  },
];

export const milestonesField: Field = {
  name: 'milestones',
  flag: 'milestone',
  label: dealText.milestones,
  hint: dealText.milestonesHint,
  kind: 'lines',
  visible: (values) => hasFixedPrice(values) || (Array.isArray(values.milestones) && values.milestones.length > 0),
  fields: [
    nameField,
    {
      name: 'percent',
      label: dealFieldText.percent,
      kind: 'decimal',
      required: true,
      percent: {},
      readOnlyOnUpdate: isInvoiced,
    },
    // A copy with its original's dates would be due at once.
    { name: 'date', label: commonText.date, kind: 'day', hint: dealText.milestoneDateHint, notDuplicated: true },
  ],
};
