import { type ReactNode, useState } from 'react';
import { refused } from '../../../src/domain/problem.ts';
import { duplicateOf, typedValues } from '../../../src/resources/core/duplicate.ts';
import type { Values } from '../../../src/resources/core/field.ts';
import { endpointOf, type Stored, titleOf } from '../../../src/resources/core/resource.ts';
import { useApp } from '../../shell/app.ts';
import { COMES_BACK } from '../../shell/history.ts';
import type { FormScreenProps } from '../../shell/route.ts';
import { useTitle } from '../../shell/use-screen.ts';
import { fetchRecord } from '../list/records.ts';
import { RecordForm, type RecordFormProps } from './record-form.tsx';
import { firstMissing } from './slots.ts';

type Extras = Partial<
  Pick<RecordFormProps, 'fields' | 'startsOn' | 'keys' | 'summary' | 'lineTotal' | 'onSaved' | 'view'>
>;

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
    return typedValues(fields, record);
  }
  return (
    <RecordForm
      endpoint={endpointOf(resource, isUpdate ? 'update' : 'create')}
      scope={isUpdate ? { ...resource.scope, id } : resource.scope}
      isUpdate={isUpdate}
      isPreset={mode === 'create'}
      load={load}
      startsOn={comesBack || onCreated ? (values) => firstMissing(fields, values) : undefined}
      onSaved={isUpdate || comesBack ? app.back : () => app.navigate(resource.route, { replace: true })}
      {...extras}
      {...(onCreated && {
        isQuiet: true,
        onSaved: (saved) => onCreated(saved as Stored & Values),
      })}
      fields={fields}
    />
  );
}
