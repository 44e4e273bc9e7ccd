import type { Agreement, AgreementRow } from '../../../src/api/areas/work/agreements.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { verbatim } from '../../../src/i18n/text.ts';
import { dealFieldText } from '../../../src/i18n/work/deal-fields.ts';
import { dealText } from '../../../src/i18n/work/deals.ts';
import { dateField } from '../../../src/resources/core/common.ts';
import type { Field } from '../../../src/resources/core/field.ts';
import type { Action } from '../../../src/resources/core/resource.ts';

function milestoneField(milestones: Agreement['milestones']): Field {
  return {
    name: 'name',
    label: dealText.milestone,
    kind: 'choice',
    required: true,
    choices: milestones.map(({ name }) => ({ value: name, name, label: verbatim(oneLine(name)) })),
    initial: () => (milestones.find(({ date }) => !date) ?? milestones[0])?.name,
  };
}

/** Their choices are the agreement's own milestones, so only its page has them. */
export function milestoneActions({ milestones }: Agreement): Action<AgreementRow>[] {
  if (milestones.length === 0) return [];
  const waiting = milestones.filter(({ invoiced, reachedOn }) => !invoiced && !reachedOn);
  const reached = milestones.filter(({ invoiced, reachedOn }) => !invoiced && reachedOn);
  const common = { name: 'reach', endpoint: 'agreements.reach', answers: 'record', example: '' } as const;
  return [
    {
      ...common,
      key: 'J',
      label: dealText.reach,
      fields: [milestoneField(waiting), { ...dateField, label: dealFieldText.reachedOn }],
      done: dealText.reachedDone,
      unavailable: () => (waiting.length === 0 ? dealText.noneToReach : undefined),
    },
    {
      ...common,
      key: 'U',
      label: dealText.takeBack,
      fields: [milestoneField(reached)],
      sends: { undo: true },
      done: dealText.takenBack,
      unavailable: () => (reached.length === 0 ? dealText.noneToTakeBack : undefined),
    },
  ];
}
