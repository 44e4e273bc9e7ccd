import type { LanguageRecord } from '../../api/areas/people/languages.ts';
import { siteMap } from '../../api/site-map.ts';
import { commonText } from '../../i18n/core/common.ts';
import { languageText } from '../../i18n/people/languages.ts';
import { userText } from '../../i18n/people/people.ts';
import type { Choice } from '../core/cell.ts';
import { textColumn } from '../core/columns.ts';
import { enabledChoices, enabledColumn, enabledField, idColumn } from '../core/common.ts';
import type { Resource } from '../core/resource.ts';
import { defaultColumn, defaultField, nameField } from '../reference/fields.ts';

const builtIn: Choice = { value: 'built-in', name: 'built-in', label: languageText.builtIn };

export const languages: Resource<LanguageRecord> = {
  noun: 'language',
  area: 'languages',
  labels: languageText.labels,
  route: siteMap.languages.route,
  recordRoutes: ['/settings/language'],
  columns: [
    idColumn,
    textColumn('name', commonText.name, 1),
    textColumn('code', languageText.code, 1),
    { ...defaultColumn, sort: 'isdefault', priority: 2 },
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
    nameField,
    { name: 'code', label: languageText.code, kind: 'text', required: true, hint: languageText.codeHint },
    { name: 'icon', label: languageText.icon, kind: 'image', hint: userText.imageHint },
    { ...defaultField, hint: languageText.isDefaultHint, initial: () => true },
    enabledField,
  ],
  example: '--name Deutsch --code de',
  nameOf: (row) => row.name,
};
