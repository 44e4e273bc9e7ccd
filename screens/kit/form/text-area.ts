import { formText } from '../../../src/i18n/console/form.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import type { App } from '../../shell/app.ts';
import type { Size } from '../../shell/terminal.ts';
import { windowAround } from '../cursor.ts';
import { editOf } from '../text-edit.ts';
import { graphemes, widthOf } from '../text-layout.ts';
import type { Widget } from './draw-form.ts';
import { fieldKeys } from './field-keys.ts';
import type { FormModel } from './form-model.ts';
import type { Slot } from './slots.ts';
import { offsetIn, type TextRow, textRows } from './text-rows.ts';

/** The margin, the rule beside the text, and a column for the caret at the end of a full line. */
const FRAME_WIDTH = 5;

function drawRow({ theme }: App, row: TextRow, caret: number | undefined): string {
  const words = row.words.replaceAll('\t', ' ');
  if (caret === undefined) return words;
  const [under = ' ', ...rest] = graphemes(words.slice(caret - row.start));
  return words.slice(0, caret - row.start) + theme.selected(under) + rest.join('');
}

/** A long-text field as an editor of several lines: Enter breaks the line, and the arrows move among the lines. */
export function textArea(app: App, form: FormModel, slot: Slot, { width, height }: Size): Widget {
  const { t, theme } = app;
  const hasFocus = form.state.get().focus === slot.path;
  const { before, after } = hasFocus ? form.editAt(slot) : editOf(String(form.values[slot.field.name] ?? ''));
  const text = before + after;
  const rows = textRows(text, width - FRAME_WIDTH);
  const at = rows.findLastIndex(({ start }) => start <= before.length);
  const column = widthOf(before.slice(rows[at]?.start));

  /** Past the first line or the last, the focus leaves the field. */
  function moveTo(index: number, columns: number): unknown {
    const row = rows[index];
    if (!row) return form.move(index - at);
    const offset = offsetIn(row, columns, rows[index + 1]);
    return form.state.set({ ...form.state.get(), edit: { before: text.slice(0, offset), after: text.slice(offset) } });
  }
  function draw(): string[] {
    const label = `${t(slot.field.label)} *`;
    const lines = rows.map((row, index) => drawRow(app, row, hasFocus && index === at ? before.length : undefined));
    const shown = windowAround(lines, hasFocus ? at : 0, height - 1);
    const rule = (hasFocus ? theme.accent : theme.muted)('│');
    return [
      hasFocus ? theme.accent(theme.strong(`▸ ${label}`)) : `  ${theme.muted(label)}`,
      ...Array.from({ length: height - 1 }, (_, row) => `  ${rule} ${shown[row] ?? ''}`),
    ];
  }
  const breakLine = (): boolean => form.type({ name: 'paste', text: '\n', bytes: '' });
  return {
    name: slot.path,
    draw,
    keys: [
      { keys: ['enter', 'ctrl+o'], label: formText.lineBreak, hint: false, run: breakLine },
      { keys: ['up'], label: consoleText.up, hint: false, run: () => moveTo(at - 1, column) },
      { keys: ['down'], label: consoleText.down, hint: false, run: () => moveTo(at + 1, column) },
      { keys: ['home'], label: formText.lineStart, hint: false, run: () => moveTo(at, 0) },
      { keys: ['end'], label: formText.lineEnd, hint: false, run: () => moveTo(at, width) },
      ...fieldKeys(app, form, slot),
    ],
  };
}
