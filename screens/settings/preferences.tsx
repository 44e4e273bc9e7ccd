import { type ReactNode, useState } from 'react';
import { profileText } from '../../src/i18n/people.ts';
import { verbatim } from '../../src/i18n/text.ts';
import type { Field, Values } from '../../src/resources/core/field.ts';
import { languageField } from '../../src/resources/users.ts';
import { RecordForm } from '../kit/form/record-form.tsx';
import { useApp } from '../shell/app.ts';

const themes = (['auto', 'dark', 'light'] as const).map((value) => ({ value, name: value, label: profileText[value] }));
const pageSizes = [10, 20, 30, 40, 50].map((value) => ({ value, name: String(value), label: verbatim(String(value)) }));

const fields: readonly Field[] = [
  languageField,
  { name: 'theme', label: profileText.theme, kind: 'choice', required: true, choices: themes },
  { name: 'pageSize', label: profileText.pageSize, kind: 'choice', required: true, choices: pageSizes },
  { name: 'topBar', label: profileText.topBar, kind: 'switch' },
  { name: 'sideBar', label: profileText.sideBar, kind: 'switch', hint: profileText.sideBarHint },
];

export function Preferences(): ReactNode {
  const app = useApp();
  const [saves, setSaves] = useState(0);
  async function load(): Promise<Values> {
    const { language, preferences, version } = await app.client.call('session.me', {});
    return { language, ...preferences, version };
  }
  async function onSaved(): Promise<void> {
    await app.reloadSession();
    setSaves(saves + 1);
  }
  return (
    <RecordForm
      key={saves}
      fields={fields}
      endpoint="session.updatePreferences"
      isUpdate
      load={load}
      onSaved={onSaved}
    />
  );
}
