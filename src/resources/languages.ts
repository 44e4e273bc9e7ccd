import type { LanguageRecord } from '../api/areas/languages.ts';
import { commonText } from '../i18n/common.ts';
import { languageText } from '../i18n/languages.ts';
import { userText } from '../i18n/people.ts';
import { type Choice, cell } from './core/cell.ts';
import { textColumn } from './core/columns.ts';
import { enabledChoices, enabledColumn, enabledField, idColumn } from './core/common.ts';
import type { Resource } from './core/resource.ts';

const yesOrNo: readonly Choice[] = [
  { value: 1, name: 'yes', label: commonText.yes, tone: 'info' },
  { value: 0, name: 'no', label: commonText.no },
];

const builtIn: Choice = { value: 'built-in', name: 'built-in', label: languageText.builtIn };

export const languages: Resource<LanguageRecord> = {
  noun: 'language',
  area: 'languages',
  labels: languageText.labels,
  route: '/settings/languages',
  recordRoutes: ['/settings/language'],
  columns: [
    idColumn,
    textColumn('name', commonText.name, 1),
    textColumn('code', languageText.code, 1),
    {
      key: 'isdefault',
      label: languageText.isDefault,
      sort: 'isdefault',
      priority: 2,
      cell: (row) => cell.choice(yesOrNo, row.isdefault),
    },
    enabledColumn,
    {
      key: 'labels',
      label: languageText.labelCount,
      priority: 3,
      cell: ({ labelCount }) => (labelCount === null ? { kind: 'choice', value: builtIn } : String(labelCount)),
    },
  ],
  statuses: enabledChoices,
  fields: [
    { name: 'name', label: commonText.name, kind: 'text', required: true },
    { name: 'code', label: languageText.code, kind: 'text', required: true, hint: languageText.codeHint },
    { name: 'icon', label: languageText.icon, kind: 'image', hint: userText.imageHint },
    {
      name: 'isdefault',
      flag: 'default',
      label: languageText.isDefault,
      kind: 'switch',
      hint: languageText.isDefaultHint,
      notDuplicated: true,
      initial: () => true,
    },
    enabledField,
  ],
  example: '--name Deutsch --code de',
  nameOf: (row) => row.name,
};
