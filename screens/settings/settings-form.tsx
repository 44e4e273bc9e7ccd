import { type ReactNode, useState } from 'react';
import type { EndpointName } from '../../src/api/index.ts';
import type { Values } from '../../src/resources/core/field.ts';
import { RecordForm, type RecordFormProps } from '../kit/form/record-form.tsx';
import { useApp } from '../shell/app.ts';

interface SettingsFormProps extends Omit<RecordFormProps, 'isUpdate' | 'load' | 'onSaved'> {
  readonly read: EndpointName;
}

/** A group of settings. Once it is saved, the console takes the company's name and formats again. */
export function SettingsForm({ read, ...props }: SettingsFormProps): ReactNode {
  const app = useApp();
  const [saves, setSaves] = useState(0);
  async function onSaved(): Promise<void> {
    await app.reloadSession();
    setSaves(saves + 1);
  }
  const load = async (): Promise<Values> => (await app.client.invoke(read, {})) as Values;
  return <RecordForm key={saves} isUpdate load={load} onSaved={onSaved} {...props} />;
}
