import type { Company } from '../../src/api/areas/admin/companies.ts';
import type { LanguageRecord } from '../../src/api/areas/people/languages.ts';
import { labelFile, sendLabelFile } from '../../src/client/label-files.ts';
import { languageText } from '../../src/i18n/people/languages.ts';
import { permissionText } from '../../src/i18n/people/people.ts';
import { peopleRuleText } from '../../src/i18n/people/rules.ts';
import { holidayText } from '../../src/i18n/reference/settings.ts';
import { joined } from '../../src/i18n/text.ts';
import { showSuccess, withProgress } from '../kit/dialogs.tsx';
import { openFile, saveFiles } from '../kit/files.ts';
import { askFields } from '../kit/form/form-dialog.tsx';
import { askPath } from '../kit/path-dialog.tsx';
import type { App } from '../shell/app.ts';

export async function regenerate(app: App): Promise<void> {
  const { added } = await withProgress(app, () => app.client.call('apiPermissions.generate', {}));
  app.toast(added > 0 ? permissionText.generated({ count: added }) : peopleRuleText.nothingMissing);
  app.refresh();
}

export async function fillYear(app: App): Promise<void> {
  const answer = await askFields(app, {
    title: holidayText.fill,
    intro: holidayText.fillSummary,
    fields: [{ name: 'year', label: holidayText.year, kind: 'integer', required: true }],
    endpoint: 'holidays.fill',
    submitLabel: holidayText.fill,
    asksBeforeLeaving: false,
    submit: ({ year }) => app.client.call('holidays.fill', { year: String(year) }),
  });
  if (!answer) return;
  app.toast(answer.added > 0 ? holidayText.filled({ count: answer.added }) : holidayText.alreadyFilled);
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

export async function openLogo(app: App, { id }: Company): Promise<void> {
  await openFile(app, await withProgress(app, () => app.client.call('companies.logo', { id })));
}
