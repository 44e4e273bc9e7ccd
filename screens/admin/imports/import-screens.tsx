import type { ReactNode } from 'react';
import type { ImportReport } from '../../../src/api/areas/admin/imports.ts';
import type { Output } from '../../../src/api/index.ts';
import type { ImportKind } from '../../../src/domain/import-kinds.ts';
import { importScreenText as words } from '../../../src/i18n/admin/import-screens.ts';
import { reconciliationText } from '../../../src/i18n/books/reconciliation.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { recordsPreview, statementPreview, templateOf } from '../../../src/resources/admin/import-report.ts';
import type { Field } from '../../../src/resources/core/field.ts';
import { saveFiles } from '../../kit/files.ts';
import { pick } from '../../kit/form/picker.tsx';
import { type App, useApp } from '../../shell/app.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import type { Screen, ScreenProps } from '../../shell/route.ts';
import { useRemembered } from '../../shell/use-screen.ts';
import { ImportView, type Sender } from './import-view.tsx';

const spreadsheets = ['csv', 'tsv', 'txt', 'xlsx'];

const sourceAccountField: Field = {
  name: 'sourceAccount',
  label: words.sourceAccount,
  kind: 'text',
  hint: words.sourceAccountHint,
};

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
    return <ImportView intro={words.noFile} extensions={spreadsheets} send={send} />;
  };
}

export function StatementImport({ query }: ScreenProps): ReactNode {
  const app = useApp();
  const [account, setAccount] = useRemembered<string | number | undefined>('account', query.account);
  async function chooseAccount(): Promise<void> {
    const search = (typed: string) => app.client.call('accounts.options', { query: typed });
    const picked = await pick(app, { title: commonText.account, current: account, search });
    if (picked) setAccount(picked.value);
  }
  useKeys([{ keys: ['a'], label: reconciliationText.chooseAccount, run: chooseAccount }]);
  const send: Sender = async (input, dryRun) => {
    const answer = (await app.client.invoke('statements.import', {
      ...input,
      account,
      dryRun,
    })) as Output<'statements.import'>;
    return { ...statementPreview(answer, dryRun), notices: answer.notices ?? [] };
  };
  return <ImportView intro={words.noStatement} fields={[sourceAccountField]} target={account} send={send} />;
}
