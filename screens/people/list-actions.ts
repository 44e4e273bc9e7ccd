import type { LanguageRecord } from '../../src/api/areas/people/languages.ts';
import { labelFile, sendLabelFile } from '../../src/client/label-files.ts';
import { languageText } from '../../src/i18n/people/languages.ts';
import { permissionText } from '../../src/i18n/people/people.ts';
import { peopleRuleText } from '../../src/i18n/people/rules.ts';
import { joined } from '../../src/i18n/text.ts';
import { showSuccess, withProgress } from '../kit/dialogs.tsx';
import { saveFiles } from '../kit/files.ts';
import { askPath } from '../kit/path-dialog.tsx';
import type { App } from '../shell/app.ts';

export async function regenerate(app: App): Promise<void> {
  const { added } = await withProgress(app, () => app.client.call('apiPermissions.generate', {}));
  app.toast(added > 0 ? permissionText.generated({ count: added }) : peopleRuleText.nothingMissing);
  app.refresh();
}

export async function saveLabels(app: App, { id, code }: LanguageRecord): Promise<void> {
  const json = await withProgress(app, () => labelFile(app.client, id));
  await saveFiles(app, [
    { fileName: `${code}.json`, contentType: 'application/json', bytes: Buffer.from(`${json}\n`) },
  ]);
}

export async function loadLabels(app: App, { id }: LanguageRecord): Promise<void> {
  const path = await askPath(app, { title: languageText.importLabels, extensions: ['json'] });
  if (path === undefined) return;
  const { unknown, ...counts } = await withProgress(app, () => sendLabelFile(app.client, id, path));
  await app.reloadSession();
  app.refresh();
  const left = unknown > 0 ? [languageText.unknownLabels({ count: unknown })] : [];
  await showSuccess(app, joined([languageText.imported(counts), ...left], ' '));
}
