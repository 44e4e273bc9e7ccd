import { type ReactNode, useState } from 'react';
import { sum } from '../../../src/domain/money.ts';
import { formText } from '../../../src/i18n/console/form.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import type { Text } from '../../../src/i18n/text.ts';
import type { Cell } from '../../../src/resources/core/cell.ts';
import type { Field, Values } from '../../../src/resources/core/field.ts';
import { type App, useApp } from '../../shell/app.ts';
import type { Key } from '../../shell/keys/key-reader.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import { runBinding } from '../../shell/keys/run-binding.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import { useStore } from '../../shell/store.ts';
import { useLeaveGuard } from '../../shell/use-screen.ts';
import { useScroll } from '../cursor.ts';
import { Lines } from '../lines.tsx';
import { useRegion } from '../region.tsx';
import { Loaded } from '../states.tsx';
import { spread, wrap } from '../text-layout.ts';
import { useLoad } from '../use-load.ts';
import { drawForm, type Widget } from './draw-form.ts';
import { fieldKeys, lineKeys, typeOn } from './field-keys.ts';
import { FormModel, type FormStart } from './form-model.ts';
import { SUBMIT } from './slots.ts';
import { followingPresets, nextNumbers, startingValues } from './starting-values.ts';
import { type Submission, submitForm } from './submit.ts';
import { isTyped } from './values.ts';

const PAGE_STEP = 6;

/** Rows kept in view on either side of the focus. */
const CONTEXT_ROWS = 2;

export interface FormViewProps extends Submission {
  readonly submitLabel?: Text | undefined;
  /** Enter in this field submits, as in a password. */
  readonly submitsFrom?: string | undefined;
  /** False where losing what was typed costs nothing, as in a sign-in. */
  readonly asksBeforeLeaving?: boolean;
  readonly widget?: Widget;
  /** More keys. Letters reach them only on a field that takes no typing, so use Ctrl. */
  keys?(form: FormModel): readonly Binding[];
  /** Styled lines that stay under the form, such as its totals. */
  summary?(values: Values, width: number): readonly string[];
  /** The last column of a `lines` field. */
  lineTotal?(line: Values, values: Values): Cell;
}

export interface FormSource {
  readonly fields: readonly Field[];
  readonly initial?: Values | undefined;
  /** `initial` is a stored record. Otherwise the fields that it lacks start with their defaults. */
  readonly isUpdate?: boolean | undefined;
  /** The field that has the focus at first, where that is not the first one. */
  readonly startsOn?: FormStart['startsOn'];
  /** The references of `initial` count as just picked, so that what follows from them is filled in. */
  readonly isPreset?: boolean | undefined;
}

export async function prepareForm(
  app: App,
  { fields, initial = {}, isUpdate = false, isPreset, startsOn }: FormSource,
): Promise<FormStart> {
  if (isUpdate) return { fields, values: initial, isUpdate, startsOn, nextNumbers: {} };
  const starting = await startingValues(app, fields, initial);
  const values = isPreset ? await followingPresets(app, fields, starting, initial) : starting;
  return { fields, values, isUpdate, startsOn, nextNumbers: await nextNumbers(app, fields, values) };
}

function useFormKeys(form: FormModel, props: FormViewProps): void {
  const app = useApp();
  const { focused } = form;
  const { widget } = props;
  const label = props.submitLabel ?? formText.save;
  const submit = (): Promise<void> => submitForm(app, form, props);
  const enterSubmits = !focused || focused.path === props.submitsFrom;

  function onType(key: Key): boolean {
    if (form.type(key)) return true;
    if (focused && key.text !== '') {
      void runBinding(app, { keys: [], label: consoleText.choose, run: () => typeOn(app, form, focused, key.text) });
    }
    return key.text !== '';
  }
  useKeys(
    [
      { keys: ['ctrl+s'], label, run: submit },
      ...(widget && focused?.path === widget.name ? widget.keys : focused ? fieldKeys(app, form, focused) : []),
      {
        keys: ['enter'],
        label: enterSubmits ? label : formText.next,
        hint: false,
        run: enterSubmits ? submit : () => form.move(1),
      },
      { keys: ['tab', 'down'], label: formText.next, run: () => form.move(1) },
      { keys: ['shift+tab', 'up'], label: formText.previous, hint: false, run: () => form.move(-1) },
      ...(props.keys?.(form) ?? []),
      ...(widget ? [] : lineKeys(form)),
      {
        keys: ['pagedown', 'pageup'],
        label: consoleText.scroll,
        hint: false,
        run: (key) => form.move(key === 'pageup' ? -PAGE_STEP : PAGE_STEP),
      },
    ],
    { onType, isTyping: focused !== undefined && isTyped(focused.field) },
  );
}

/** Draws and drives a model that its owner keeps. Most screens want `Form` or `RecordForm`. */
export function FormView({ form, ...props }: FormViewProps & { form: FormModel }): ReactNode {
  const app = useApp();
  const { t, theme } = app;
  const { width, height } = useRegion();
  const { values } = useStore(form.state);
  useLeaveGuard(props.asksBeforeLeaving !== false && form.isChanged);
  useFormKeys(form, props);

  const blocks = drawForm({
    app,
    form,
    width,
    submitLabel: props.submitLabel ?? formText.save,
    lineTotal: props.lineTotal,
    widget: props.widget,
  });
  const lines = blocks.flatMap((block) => block.lines);
  const hint = form.focused?.field.hint;
  const hintLines = wrap(hint ? t(hint) : '', width - 6).slice(0, 2);
  const summary = props.summary?.(values, width) ?? [];
  const room = Math.max(height - hintLines.length - summary.length, 1);
  const at = blocks.findIndex((block) => block.isFocused);
  const first = sum(blocks.slice(0, at).map((block) => block.lines.length));
  const context = room > 12 ? CONTEXT_ROWS : 0;
  const top = useScroll(first - context, first + (blocks[at]?.lines.length ?? 1) - 1 + context, lines.length, room);
  const more = `${top > 0 ? '↑' : ''}${top + room < lines.length ? '↓' : ''}`;
  function click(row: number): unknown {
    const path = blocks.flatMap((block) => block.lines.map(() => block.path))[row];
    return path === SUBMIT ? submitForm(app, form, props) : path !== undefined && form.focusOn(path);
  }
  return (
    <Lines
      lines={[
        ...Array.from({ length: room }, (_, row) => lines[top + row] ?? ''),
        ...hintLines.map((line, row) => theme.muted(spread(`  ${line}`, row === 0 ? more : '', width))),
        ...summary,
      ]}
      onClick={({ row }) => row < room && click(top + row)}
    />
  );
}

/** The model of a form, once its starting values are in. */
function WithForm({ children, ...source }: FormSource & { children(form: FormModel): ReactNode }): ReactNode {
  const app = useApp();
  const [first] = useState(source);
  const form = useLoad(async () => new FormModel(app, await prepareForm(app, first)), null, { once: true });
  return <Loaded from={form}>{children}</Loaded>;
}

/** Fields, their starting values and what to do with them. It reads those once: a new React `key` starts it afresh. */
export function Form({ fields, initial, isUpdate, startsOn, ...props }: FormSource & FormViewProps): ReactNode {
  return (
    <WithForm fields={fields} initial={initial} isUpdate={isUpdate} startsOn={startsOn}>
      {(form) => <FormView form={form} {...props} />}
    </WithForm>
  );
}
