import { type ReactNode, useState } from 'react';
import type { EndpointName } from '../../../src/api/index.ts';
import { formText } from '../../../src/i18n/console/form.ts';
import type { Field, Values } from '../../../src/resources/core/field.ts';
import { useApp } from '../../shell/app.ts';
import { showSuccess } from '../dialogs.tsx';
import { Loaded } from '../states.tsx';
import { useLoad } from '../use-load.ts';
import { type FormSource, FormView, type FormViewProps, prepareForm } from './form.tsx';
import { FormModel } from './form-model.ts';
import { type Saved, saveRecord } from './save-record.ts';

export interface RecordFormProps
  extends Omit<FormViewProps, 'submit' | 'endpoint'>,
    Pick<FormSource, 'startsOn' | 'isPreset'> {
  readonly fields: readonly Field[];
  readonly endpoint: EndpointName;
  /** `load` answers a stored record: only what changed is sent, with its `version`. */
  readonly isUpdate: boolean;
  load(): Promise<Values>;
  /** After the "Success!" dialog. Without it the form stays, on the record as it now is. */
  onSaved?(saved: Saved): unknown;
  /** A toast takes the place of that dialog, unless there is a warning to read. */
  readonly isQuiet?: boolean;
  /** In place of the plain form. */
  view?(props: FormViewProps & { form: FormModel }): ReactNode;
}

/** A form that loads something and saves it through an endpoint: a record, a group of settings, a profile. */
export function RecordForm({
  fields,
  isUpdate,
  startsOn,
  load,
  onSaved,
  isPreset,
  isQuiet,
  view,
  ...props
}: RecordFormProps): ReactNode {
  const app = useApp();
  const [round, setRound] = useState(0);
  const reload = (): void => setRound(round + 1);
  const open = async () =>
    new FormModel(app, await prepareForm(app, { fields, isUpdate, isPreset, startsOn, initial: await load() }));
  const loading = useLoad(open, round, { once: true });

  async function submit(body: Values, form: FormModel): Promise<void> {
    const saved = await saveRecord(app, props.endpoint, body, reload);
    if (!saved) return;
    form.markSaved();
    app.refresh();
    if (isQuiet && !saved.notices?.length) app.toast(formText.saved);
    else await showSuccess(app, formText.saved, saved.notices);
    await (onSaved ? onSaved(saved) : reload());
  }
  return (
    <Loaded from={loading}>
      {(form) => {
        const { version } = form.start.values;
        const scope = isUpdate && version !== undefined ? { ...props.scope, version } : props.scope;
        const viewProps = { ...props, form, scope, submit };
        return view ? view(viewProps) : <FormView {...viewProps} />;
      }}
    </Loaded>
  );
}
