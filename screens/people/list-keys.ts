import type { LanguageRecord } from '../../src/api/areas/people/languages.ts';
import type { RoleRow } from '../../src/api/areas/people/roles.ts';
import { consoleText } from '../../src/i18n/console/shell.ts';
import { languageText } from '../../src/i18n/people/languages.ts';
import { permissionText, roleText } from '../../src/i18n/people/people.ts';
import { peopleRuleText } from '../../src/i18n/people/rules.ts';
import type { Text } from '../../src/i18n/text.ts';
import type { App } from '../shell/app.ts';
import type { Binding } from '../shell/keys/key-table.ts';
import type { ListContext } from '../shell/route.ts';

/** These keys are read at start-up, so what they do is loaded when one is pressed. */
function actions(app: App): Promise<typeof import('./list-actions.ts')> {
  return app.keyQueue.hold(import('./list-actions.ts'));
}

export function roleKeys({ app, resource, row }: ListContext<RoleRow>): Binding[] {
  const unavailable = row ? resource.locked?.(row, 'update') : consoleText.noRows;
  const open = (ending: string) => () => app.navigate(`/settings/role/${row?.uid}/update/${ending}`);
  return [
    { keys: ['w'], label: roleText.web, unavailable, run: open('permissions') },
    { keys: ['a'], label: roleText.api, unavailable, run: open('api-permissions') },
  ];
}

export function permissionKeys({ app }: ListContext): Binding[] {
  return [{ keys: ['R'], label: permissionText.generate, run: async () => (await actions(app)).regenerate(app) }];
}

function whyNoLabels(row: LanguageRecord | undefined): Text | undefined {
  if (!row) return consoleText.noRows;
  return row.labelCount === null ? peopleRuleText.builtInLanguage({ name: row.name }) : undefined;
}

export function languageKeys({ app, row }: ListContext<LanguageRecord>): Binding[] {
  const unavailable = whyNoLabels(row);
  return [
    {
      keys: ['x'],
      label: languageText.exportLabels,
      unavailable,
      run: async () => row && (await actions(app)).saveLabels(app, row),
    },
    {
      keys: ['i'],
      label: languageText.importLabels,
      unavailable,
      run: async () => row && (await actions(app)).loadLabels(app, row),
    },
  ];
}
