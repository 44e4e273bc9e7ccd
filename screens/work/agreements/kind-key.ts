import { frequencies, serviceUnits } from '../../../src/domain/work/services.ts';
import { dealRuleText } from '../../../src/i18n/work/deal-rules.ts';
import { dealText } from '../../../src/i18n/work/deals.ts';
import type { Values } from '../../../src/resources/core/field.ts';
import { afterKind } from '../../../src/resources/work/deal-fields.ts';
import type { FormModel } from '../../kit/form/form-model.ts';
import { pick, searchAmong } from '../../kit/form/picker.tsx';
import { type Slot, valuesAround } from '../../kit/form/slots.ts';
import type { App } from '../../shell/app.ts';
import type { Binding } from '../../shell/keys/key-table.ts';

/** Each way of billing, with what it sets on a line. */
const ways = new Map<keyof typeof dealText.ways, Values>([
  ...serviceUnits.map((unit) => [unit, { kind: 'time', unit }] as const),
  ['fixed', { kind: 'fixed', unit: 'day' }],
  ...frequencies.map((every) => [every, { kind: 'recurring', unit: 'day', every }] as const),
]);

async function chooseKind(app: App, form: FormModel, slot: Slot, line: NonNullable<Slot['line']>): Promise<void> {
  await form.commit();
  const values = valuesAround(form.values, slot);
  const current = String(values.every ?? (values.kind === 'fixed' ? 'fixed' : values.unit));
  const options = [...ways.keys()].map((value) => ({ value, label: app.t(dealText.ways[value]) }));
  const option = await pick(app, { title: dealText.chooseKind, current, search: searchAmong(options) });
  const way = [...ways].find(([name]) => name === option?.value && name !== current)?.[1];
  if (!way) return;
  form.change(slot, { ...way, ...afterKind({ ...values, ...way }) });
  if (!form.focused) await form.focusOnLine(line.of, line.index);
}

/** On a service's line. Days at a rate need no field for it, so this is the way to anything else. */
export function kindKeys(app: App, form: FormModel): Binding[] {
  const slot = form.focused;
  const line = slot?.line;
  if (!slot || line?.of.name !== 'services') return [];
  const { invoiced, name } = valuesAround(form.values, slot);
  const unavailable = invoiced === true ? dealRuleText.kindFixed({ name: String(name) }) : undefined;
  return [{ keys: ['ctrl+t'], label: dealText.chooseKind, unavailable, run: () => chooseKind(app, form, slot, line) }];
}
