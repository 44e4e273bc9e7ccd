import { oneLine, printable } from '../../../src/domain/plain-text.ts';
import { formText } from '../../../src/i18n/console/form.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { documentText } from '../../../src/i18n/sales/screens.ts';
import type { Text } from '../../../src/i18n/text.ts';
import type { Cell } from '../../../src/resources/core/cell.ts';
import type { Field, Values } from '../../../src/resources/core/field.ts';
import type { App } from '../../shell/app.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import { windowAround } from '../cursor.ts';
import { layOutTable, type TableColumn } from '../table-layout.ts';
import { drawEdit } from '../text-edit.ts';
import { fit, graphemes, unstyled, widthOf, wrap } from '../text-layout.ts';
import { filesAt } from './attachments.ts';
import type { FormModel } from './form-model.ts';
import { type Slot, SUBMIT, valueAt, valuesAround } from './slots.ts';
import { describe, type FieldOf, isBlank, isOn, isRequired, isTyped, recordsOf } from './values.ts';

const LONG_TEXT_ROWS = 6;
const EMPTY_FIELD = '┄'.repeat(12);

/** Takes the place of one field, as the calendar does for a timesheet's days. */
export interface Widget {
  readonly name: string;
  /** While it has the focus. They win over the form's own. */
  readonly keys: readonly Binding[];
  draw(isFocused: boolean, width: number): readonly string[];
}

export interface Drawing {
  readonly app: App;
  readonly form: FormModel;
  readonly width: number;
  readonly submitLabel: Text;
  readonly widget?: Widget | undefined;
  readonly lineTotal?: ((line: Values, values: Values) => Cell) | undefined;
}

/** Some lines, and whether they must stay in view. */
export interface Block {
  readonly lines: readonly string[];
  readonly isFocused?: boolean;
  /** Where a click on it takes the focus. */
  readonly path?: string | undefined;
}

function masked(words: string): string {
  return '•'.repeat(graphemes(words).length);
}

function typingLines({ app, form }: Drawing, slot: Slot, width: number): string[] {
  const edit = form.editAt(slot);
  const shown = slot.field.kind === 'password' ? { before: masked(edit.before), after: masked(edit.after) } : edit;
  const { lines, caretRow } = drawEdit(shown, width, app.theme);
  return windowAround(lines, caretRow, LONG_TEXT_ROWS);
}

function restingLines({ app, form }: Drawing, slot: Slot, width: number): string[] {
  const { field } = slot;
  const value = valueAt(form.values, slot);
  const words = describe(field, value, app);
  switch (field.kind) {
    case 'switch':
      return [isOn(value) ? `[x] ${app.t(commonText.yes)}` : `[ ] ${app.t(commonText.no)}`];
    case 'password':
      return [masked(words)];
    case 'long-text': {
      const lines = wrap(words, width);
      return lines.length > LONG_TEXT_ROWS ? [...lines.slice(0, LONG_TEXT_ROWS - 1), '…'] : lines;
    }
    case 'image':
    case 'attachment':
    case 'attachments':
      return filesAt(form, slot).map((file) => oneLine(String(file.originalFilename)));
    default:
      return [oneLine(words)];
  }
}

/** What follows a value: the number that it will get, a colour's swatch, the place of one that is empty, the sign of a picker. */
function suffixOf({ app: { theme }, form }: Drawing, slot: Slot): string {
  const { kind, name } = slot.field;
  const value = valueAt(form.values, slot);
  if (kind === 'number')
    return isBlank(value) ? theme.muted(oneLine(form.state.get().nextNumbers[name] || EMPTY_FIELD)) : '';
  if (kind === 'color' && !isBlank(value)) return ` ${theme.color(String(value), '██')}`;
  const blank = isBlank(value) && kind !== 'switch' ? EMPTY_FIELD : '';
  return theme.muted(kind === 'reference' || kind === 'choice' ? `${blank} ▾` : blank);
}

function errorLines({ app, form, width }: Drawing, path: string, indent: number): string[] {
  const error = form.state.get().errors[path];
  const lines = error ? wrap(`✗ ${printable(app.t(error))}`, width - indent) : [];
  return lines.map((line) => ' '.repeat(indent) + app.theme.danger(line));
}

function slotBlock(drawing: Drawing, slot: Slot, labelWidth: number, margin = ''): Block {
  const { app, form } = drawing;
  const { theme } = app;
  const isFocused = form.state.get().focus === slot.path;
  const indent = widthOf(margin) + labelWidth + 3;
  const width = Math.max(drawing.width - indent, 4);
  const isTyping = isFocused && isTyped(slot.field);
  const [value = '', ...more] = (isTyping ? typingLines : restingLines)(drawing, slot, width);

  const star = isRequired(slot.field, valuesAround(form.values, slot)) ? ' *' : '';
  const label = fit(app.t(slot.field.label) + star, labelWidth);
  const head = isFocused ? theme.accent(theme.strong(`▸ ${label}`)) : `  ${theme.muted(label)}`;
  const paint = form.isReadOnly(slot) ? theme.muted : isFocused && !isTyping ? theme.selected : theme.neutral;
  const first = `${margin}${head} ${paint(value)}${suffixOf(drawing, slot)}`;
  const rest = more.map((line) => fit(margin, indent) + line);
  return {
    lines: [first, ...rest, ...errorLines(drawing, slot.path, indent)],
    isFocused,
    path: form.isReadOnly(slot) ? undefined : slot.path,
  };
}

function labelWidthOf({ app, width }: Drawing, fields: readonly Field[]): number {
  return Math.min(Math.max(...fields.map(({ label }) => widthOf(app.t(label)))) + 3, Math.floor(width / 2));
}

function lineColumns({ app, form, lineTotal }: Drawing, field: FieldOf<'lines'>): TableColumn<Values>[] {
  const { slots } = form;
  const shown = field.fields.filter((part) => slots.some((slot) => slot.line?.of === field && slot.field === part));
  const columns = shown.map((part, index): TableColumn<Values> => {
    const align = part.kind === 'decimal' ? 'right' : 'left';
    const priority = part.required ? (index > 3 ? 2 : 1) : 3;
    return { label: part.label, align, priority, cell: (line) => describe(part, line[part.name], app) };
  });
  if (!lineTotal) return columns;
  return [...columns, { label: documentText.total, align: 'right', cell: (line) => lineTotal(line, form.values) }];
}

/** A table of the lines, in which the focused one unfolds into its fields. */
function linesBlocks(drawing: Drawing, field: FieldOf<'lines'>): Block[] {
  const { app, form, width } = drawing;
  const { theme, t } = app;
  const { focus, errors } = form.state.get();
  const rows = recordsOf(form.values[field.name]);
  const table = layOutTable(app, { columns: lineColumns(drawing, field), rows, width: width - 4 });
  const open = form.focused?.line?.of === field ? form.focused.line.index : -1;
  const slots = form.slots.filter(({ line }) => line?.of === field);
  const blocks = table.rows.flatMap((row, index): Block[] => {
    const hasError = Object.keys(errors).some((path) => path.startsWith(`${field.name}.${index}.`));
    if (index !== open) {
      const path = slots.find((slot) => slot.line?.index === index && !form.isReadOnly(slot))?.path;
      return [{ lines: [`  ${hasError ? theme.danger('✗') : ' '} ${row}`], path }];
    }
    const parts = slots.filter(({ line }) => line?.index === index);
    const labelWidth = labelWidthOf(drawing, field.fields);
    return [
      { lines: [`  ▾ ${theme.accent(unstyled(row))}`] },
      ...parts.map((slot) => slotBlock(drawing, slot, labelWidth, `  ${theme.muted('│')} `)),
    ];
  });
  const add = `+ ${t(formText.addLine)}`;
  const isFocused = focus === field.name;
  return [
    {
      lines: [
        '',
        `  ${theme.strong(t(field.label))}`,
        ...(rows.length > 0 ? [`    ${theme.muted(table.header)}`] : []),
      ],
    },
    ...blocks,
    {
      lines: [
        isFocused ? `▸   ${theme.selected(add)}` : `    ${theme.muted(add)}`,
        ...errorLines(drawing, field.name, 4),
        '',
      ],
      isFocused,
      path: field.name,
    },
  ];
}

function widgetBlock(drawing: Drawing, { name, draw }: Widget): Block {
  const isFocused = drawing.form.state.get().focus === name;
  return { lines: [...draw(isFocused, drawing.width), ...errorLines(drawing, name, 2)], isFocused, path: name };
}

export function drawForm(drawing: Drawing): Block[] {
  const { app, form, widget } = drawing;
  const labelWidth = labelWidthOf(drawing, form.start.fields);
  const blocksOf = (slot: Slot): Block | Block[] => {
    if (slot.path === widget?.name) return widgetBlock(drawing, widget);
    return slot.field.kind === 'lines' ? linesBlocks(drawing, slot.field) : slotBlock(drawing, slot, labelWidth);
  };
  const isFocused = form.state.get().focus === SUBMIT;
  const button = `[ ${app.t(drawing.submitLabel)} ]`;
  return [
    ...form.slots.filter(({ line }) => !line).flatMap(blocksOf),
    { lines: ['', isFocused ? `▸ ${app.theme.selected(button)}` : `  ${button}`], isFocused, path: SUBMIT },
  ];
}
