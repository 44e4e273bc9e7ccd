import { type ReactNode, useState } from 'react';
import { refused } from '../../../src/domain/problem.ts';
import { showCell } from '../../../src/resources/core/cell.ts';
import { duplicateOf, typedValues } from '../../../src/resources/core/duplicate.ts';
import type { Values } from '../../../src/resources/core/field.ts';
import type { Resource } from '../../../src/resources/core/resource.ts';
import { endpointOf, type Stored, titleOf } from '../../../src/resources/core/resource.ts';
import type { App } from '../../shell/app.ts';
import { useApp } from '../../shell/app.ts';
import { COMES_BACK } from '../../shell/history.ts';
import type { FormScreenProps } from '../../shell/route.ts';
import { useTitle } from '../../shell/use-screen.ts';
import { fetchRecord } from '../list/records.ts';
import { unstyled } from '../text-layout.ts';
import { RecordForm, type RecordFormProps } from './record-form.tsx';
import { firstMissing } from './slots.ts';

type Extras = Partial<
  Pick<RecordFormProps, 'fields' | 'startsOn' | 'keys' | 'summary' | 'lineTotal' | 'onSaved' | 'view'>
>;

/** Words that can never be changed read as they do in the list: a built-in role's, in the user's language. */
function fixedWords(app: App, { fields, columns }: Resource, record: Stored): Values {
  const fixed = columns.filter(({ key }) =>
    fields.some(({ name, kind, readOnlyOnUpdate }) => name === key && kind === 'text' && readOnlyOnUpdate === true),
  );
  return Object.fromEntries(fixed.map(({ key, cell }) => [key, unstyled(showCell(cell(record), app))]));
}

/** The form of a resource, to create, update or duplicate. An area's own form passes it what it adds. */
export function ResourceForm({
  resource,
  mode,
  id,
  preset,
  onCreated,
  ...extras
}: FormScreenProps & Extras): ReactNode {
  const app = useApp();
  const fields = (extras.fields ?? resource.fields).filter(({ needs }) => !needs || app.may(needs));
  const isUpdate = mode === 'update';
  const comesBack = app.history.current.get().state === COMES_BACK;
  const [name, setName] = useState('');
  useTitle(isUpdate ? [app.t(resource.labels.edit), name].filter(Boolean).join(' · ') : resource.labels.create);

  async function load(): Promise<Values> {
    if (mode === 'create') return { ...preset, ...(await resource.complete?.(preset, app)) };
    const record = (await fetchRecord(app, resource, id)) as Stored & Values;
    if (!isUpdate) return duplicateOf(resource, record, fields);
    const reason = resource.locked?.(record, 'update');
    if (reason) throw refused('locked', reason);
    setName(app.t(titleOf(resource, record)));
    return { ...typedValues(fields, record), ...fixedWords(app, resource, record) };
  }
  function showInList({ id: made }: Values): Promise<void> {
    app.justMade.set({ noun: resource.noun, id: Number(made) });
    return app.navigate(resource.route, { replace: true });
  }

  return (
    <RecordForm
      endpoint={endpointOf(resource, isUpdate ? 'update' : 'create')}
      scope={isUpdate ? { ...resource.scope, id } : resource.scope}
      isUpdate={isUpdate}
      isPreset={mode === 'create'}
      load={load}
      startsOn={comesBack || onCreated ? (values) => firstMissing(fields, values) : undefined}
      onSaved={isUpdate || comesBack ? app.back : showInList}
      {...extras}
      {...(onCreated && {
        isQuiet: true,
        onSaved: (saved) => onCreated(saved as Stored & Values),
      })}
      fields={fields}
    />
  );
}
