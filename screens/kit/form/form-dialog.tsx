import type { ReactNode } from 'react';
import { printable } from '../../../src/domain/plain-text.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import type { Text } from '../../../src/i18n/text.ts';
import type { Values } from '../../../src/resources/core/field.ts';
import { type App, useApp } from '../../shell/app.ts';
import type { Close } from '../../shell/dialog-stack.ts';
import { showHelp } from '../../shell/help.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import { useStore } from '../../shell/store.ts';
import { Dialog, useDialogWidth } from '../dialog.tsx';
import { confirmDiscard, yesOrNo } from '../dialogs.tsx';
import { Lines } from '../lines.tsx';
import { Region, useRegion } from '../region.tsx';
import { wrap } from '../text-layout.ts';
import { visibleFields } from './body.ts';
import { drawForm } from './draw-form.ts';
import { type FormSource, FormView, type FormViewProps, prepareForm } from './form.tsx';
import { FormModel } from './form-model.ts';
import { SUBMIT } from './slots.ts';
import { submitForm } from './submit.ts';
import { isTyped } from './values.ts';

export interface FormQuestion<T> extends FormSource, Omit<FormViewProps, 'submit'> {
  readonly title: Text;
  readonly intro?: Text | undefined;
  /** `intro` asks for yes or no. The form then opens on its button, where those keys answer. */
  readonly isQuestion?: boolean | undefined;
  /** Its answer closes the dialog. If it throws or answers undefined, the dialog stays with what was typed. */
  submit(body: Values, form: FormModel): Promise<T | undefined> | T | undefined;
}

function FormDialog<T>(props: FormQuestion<T> & { form: FormModel; close: Close<T> }): ReactNode {
  const { title, intro, isQuestion, form, close, submit, ...view } = props;
  const app = useApp();
  const width = useDialogWidth(70);
  useStore(form.state);
  useKeys([{ keys: ['f1'], label: consoleText.help, run: () => showHelp(app) }]);
  const introLines = intro ? [...wrap(printable(app.t(intro)), width), ''] : [];
  const lines = drawForm({ app, form, width, submitLabel: title }).flatMap((block) => block.lines);
  const hintRows = view.fields.some(({ hint }) => hint) ? 2 : 1;
  const summaryRows = view.summary?.(form.values, width).length ?? 0;
  const height = Math.min(lines.length + hintRows + summaryRows, useRegion().height - 2 - introLines.length);
  const last = visibleFields(view.fields, form.values).at(-1);

  async function cancel(): Promise<void> {
    if (view.asksBeforeLeaving === false || !form.isChanged || (await confirmDiscard(app))) close();
  }
  async function answer(body: Values): Promise<void> {
    const result = await submit(body, form);
    if (result !== undefined) close(result);
  }
  function answerKeys(): Binding[] {
    if (form.focused) return [];
    const yes = (): Promise<void> => submitForm(app, form, { ...view, submit: answer });
    return yesOrNo(app).map(({ keys = [], label, value }) => ({ keys, label, run: value ? yes : cancel }));
  }

  return (
    <Dialog title={title} width={width} height={introLines.length + height} onCancel={cancel}>
      <Lines lines={introLines} />
      <Region height={height}>
        <FormView
          form={form}
          submitsFrom={last && isTyped(last) ? last.name : undefined}
          {...(isQuestion && { keys: answerKeys })}
          {...view}
          submit={answer}
        />
      </Region>
    </Dialog>
  );
}

/** A form in a dialog. Answers what `submit` does, or undefined on Esc. */
export async function askFields<T>(app: App, question: FormQuestion<T>): Promise<T | undefined> {
  const form = new FormModel(
    app,
    await prepareForm(app, { ...(question.isQuestion && { startsOn: () => SUBMIT }), ...question }),
  );
  return app.dialogs.open<T>((close) => <FormDialog {...question} form={form} close={close} />);
}
