import type { ReactNode } from 'react';
import type { ImportReport } from '../../../src/api/areas/admin/imports.ts';
import type { ImportKind } from '../../../src/domain/import-kinds.ts';
import { importScreenText as words } from '../../../src/i18n/admin/import-screens.ts';
import { recordsPreview, templateOf } from '../../../src/resources/admin/import-report.ts';
import { saveFiles } from '../../kit/files.ts';
import { type App, useApp } from '../../shell/app.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import type { Screen } from '../../shell/route.ts';
import { ImportView, type Sender, spendingField } from './import-view.tsx';

const spreadsheets = ['csv', 'tsv', 'txt', 'xlsx'];

function saveTemplate(app: App, kind: ImportKind): Promise<void> {
  return saveFiles(app, [
    { fileName: `${kind}-template.csv`, contentType: 'text/csv', bytes: templateOf(kind, app.t) },
  ]);
}

export function recordsImport(kind: ImportKind): Screen {
  return function RecordsImport(): ReactNode {
    const app = useApp();
    useKeys([{ keys: ['t'], label: words.template, run: () => saveTemplate(app, kind) }]);
    const send: Sender = async (input, dryRun) => {
      const report = (await app.client.invoke('imports.run', { ...input, kind, dryRun })) as ImportReport;
      return { ...recordsPreview(kind, report, dryRun), notices: report.notices ?? [] };
    };
    return (
      <ImportView
        intro={words.noFile}
        extensions={spreadsheets}
        fields={kind === 'expense' ? [spendingField] : []}
        send={send}
      />
    );
  };
}
