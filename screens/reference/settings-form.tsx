import { type ReactNode, useState } from 'react';
import { RecordForm, type RecordFormProps } from '../kit/form/record-form.tsx';
import { useApp } from '../shell/app.ts';

/** A group of settings. Once it is saved, the console takes the user's preferences and the company's formats again. */
export function SettingsForm(props: Omit<RecordFormProps, 'isUpdate' | 'onSaved'>): ReactNode {
  const app = useApp();
  const [saves, setSaves] = useState(0);
  async function onSaved(): Promise<void> {
    await app.reloadSession();
    setSaves(saves + 1);
  }
  return <RecordForm key={saves} isUpdate onSaved={onSaved} {...props} />;
}
