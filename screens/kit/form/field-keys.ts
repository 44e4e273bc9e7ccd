import { addDays, addMonths, isDay, isMonth, monthOf } from '../../../src/domain/calendar.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { formText } from '../../../src/i18n/console/form.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import { verbatim } from '../../../src/i18n/text.ts';
import { showCell } from '../../../src/resources/core/cell.ts';
import type { App } from '../../shell/app.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import { editOutside } from '../external-editor.ts';
import { attach, attachmentKeys } from './attachments.ts';
import { creationFor } from './creation.tsx';
import type { FormModel } from './form-model.ts';
import { pick, searchAmong } from './picker.tsx';
import { type Slot, valueAt, valuesAround } from './slots.ts';
import { fetchOptions } from './starting-values.ts';
import { type FieldOf, isOn, isRequired, keyOfOption, spell } from './values.ts';

/** Opens the picker of a reference or a choice, with what was typed on the field as its search. */
async function pickFor(app: App, form: FormModel, slot: Slot, typed = ''): Promise<void> {
  const { field } = slot;
  if (field.kind !== 'reference' && field.kind !== 'choice') return;
  const values = valuesAround(form.values, slot);
  const current = keyOfOption(valueAt(form.values, slot));
  const option = await pick(app, {
    title: field.label,
    query: oneLine(typed).trim(),
    current,
    isOptional: !isRequired(field, values),
    titleOf: ({ label }) => app.t((field.kind === 'reference' && field.titleOf?.(label)) || verbatim(label)),
    detail: (option) => (field.kind === 'reference' && field.detailOf ? showCell(field.detailOf(option), app) : ''),
    creation: field.kind === 'reference' ? creationFor(app, field, values) : undefined,
    search:
      field.kind === 'choice'
        ? searchAmong(field.choices.map(({ value, label }) => ({ value, label: app.t(label) })))
        : (query) => fetchOptions(app, field, values, query),
  });
  if (option === undefined) return;
  if (option?.value !== current) await form.set(slot, field.kind === 'choice' ? (option?.value ?? null) : option);
  await form.move(1);
}

/** Typing on a field that holds no text goes on in its dialog: a picker's search, or a file's path. */
export function typeOn(app: App, form: FormModel, slot: Slot, typed: string): Promise<void> {
  const isFile = ['image', 'attachment', 'attachments'].includes(slot.field.kind);
  return (isFile ? attach : pickFor)(app, form, slot, typed);
}

function pickerKeys(app: App, form: FormModel, slot: Slot): Binding[] {
  return [
    { keys: ['enter'], label: consoleText.choose, run: () => pickFor(app, form, slot) },
    { keys: ['backspace', 'delete'], label: formText.clear, hint: false, run: () => form.set(slot, null) },
  ];
}

function cycleKey(form: FormModel, slot: Slot, { choices }: FieldOf<'choice'>): Binding {
  const at = choices.findIndex(({ value }) => String(value) === String(keyOfOption(valueAt(form.values, slot))));
  const run = (key: string): Promise<void> =>
    form.set(slot, choices.at(key === 'left' ? Math.max(at, 0) - 1 : (at + 1) % choices.length)?.value);
  return { keys: ['space', 'right', 'left'], label: formText.nextChoice, run };
}

function stepKey({ globals }: App, form: FormModel, slot: Slot): Binding {
  const value = String(valueAt(form.values, slot));
  const run = (key: string): Promise<void> => {
    const by = key === '<' ? -1 : 1;
    if (slot.field.kind === 'day') return form.set(slot, isDay(value) ? addDays(value, by) : globals.today);
    return form.set(slot, isMonth(value) ? addMonths(value, by) : monthOf(globals.today));
  };
  return { keys: ['<', '>'], shownAs: '< >', label: formText.earlierOrLater, run };
}

function longTextKeys(app: App, form: FormModel, slot: Slot): Binding[] {
  const edit = async (): Promise<void> =>
    form.set(slot, await editOutside(app, spell(slot.field, valueAt(form.values, slot), app)));
  return [
    { keys: ['ctrl+e'], label: formText.editor, run: edit },
    { keys: ['ctrl+o'], label: formText.lineBreak, run: () => form.type({ name: 'paste', text: '\n', bytes: '' }) },
  ];
}

/** The keys of the focused field, beyond typing. */
export function fieldKeys(app: App, form: FormModel, slot: Slot): Binding[] {
  const { field } = slot;
  switch (field.kind) {
    case 'reference':
      return pickerKeys(app, form, slot);
    case 'choice':
      return [cycleKey(form, slot, field), ...pickerKeys(app, form, slot)];
    case 'switch': {
      const run = (): Promise<void> => form.set(slot, !isOn(valueAt(form.values, slot)));
      return [{ keys: ['space', 'left', 'right'], label: formText.toggle, run }];
    }
    case 'day':
    case 'month':
      return [stepKey(app, form, slot)];
    case 'long-text':
      return longTextKeys(app, form, slot);
    case 'image':
    case 'attachment':
    case 'attachments':
      return attachmentKeys(app, form, slot);
    case 'lines':
      return [{ keys: ['enter', 'space'], label: formText.addLine, run: () => form.addLine(field) }];
    default:
      return [];
  }
}

/** Adding works from anywhere in a form that has lines; the others, from within a line. */
export function lineKeys(form: FormModel): Binding[] {
  const line = form.focused?.line;
  const field =
    line?.of ?? [form.focused?.field, ...form.start.fields].find((candidate) => candidate?.kind === 'lines');
  if (!field) return [];
  const add: Binding = {
    keys: ['ctrl+n'],
    label: formText.addLine,
    hint: form.focused?.field !== field,
    run: () => form.addLine(field),
  };
  if (!line) return [add];
  const jump = (key: string): Promise<void> =>
    key === 'pageup' && line.index === 0
      ? form.move(-field.fields.length)
      : form.focusOnLine(field, line.index + (key === 'pageup' ? -1 : 1));
  return [
    add,
    { keys: ['ctrl+d'], label: formText.removeLine, run: () => form.removeLine(line) },
    { keys: ['pagedown', 'pageup'], label: formText.nextLine, run: jump },
  ];
}
