import type { ReactNode } from 'react';
import { preferenceText } from '../../../src/i18n/console/preferences.ts';
import { profileText } from '../../../src/i18n/people/people.ts';
import { verbatim } from '../../../src/i18n/text.ts';
import { languageField } from '../../../src/resources/admin/users.ts';
import type { Field, Values } from '../../../src/resources/core/field.ts';
import { PAGE_SIZES } from '../../kit/paging.ts';
import { SettingsForm } from '../../reference/settings-form.tsx';
import { useApp } from '../../shell/app.ts';

const themes = (['auto', 'dark', 'light'] as const).map((value) => ({ value, name: value, label: profileText[value] }));
const pageSizes = PAGE_SIZES.map((value) => ({ value, name: String(value), label: verbatim(String(value)) }));

const fields: readonly Field[] = [
  languageField,
  { name: 'theme', label: profileText.theme, kind: 'choice', required: true, choices: themes },
  {
    name: 'pageSize',
    label: profileText.pageSize,
    kind: 'choice',
    required: true,
    choices: pageSizes,
    visible: (values) => !values.fitHeight,
  },
  { name: 'topBar', label: profileText.topBar, kind: 'switch' },
  { name: 'sideBar', label: profileText.sideBar, kind: 'switch', hint: profileText.sideBarHint },
  { name: 'fitHeight', label: preferenceText.fitHeight, kind: 'switch', hint: preferenceText.fitHeightHint },
  { name: 'preview', label: preferenceText.preview, kind: 'switch', hint: preferenceText.previewHint },
  { name: 'mouse', label: preferenceText.mouse, kind: 'switch', hint: preferenceText.mouseHint },
];

export function Preferences(): ReactNode {
  const { client } = useApp();
  async function load(): Promise<Values> {
    const { language, preferences, version } = await client.call('session.me', {});
    return { language, ...preferences, version };
  }
  return <SettingsForm fields={fields} endpoint="session.updatePreferences" load={load} />;
}
