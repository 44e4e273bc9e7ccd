import type { ReactNode } from 'react';
import type { Output } from '../../../src/api/index.ts';
import { importScreenText as words } from '../../../src/i18n/admin/import-screens.ts';
import { reconciliationText } from '../../../src/i18n/books/reconciliation.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { statementPreview } from '../../../src/resources/admin/import-report.ts';
import type { Field } from '../../../src/resources/core/field.ts';
import { ImportView, type Sender, spendingField } from '../../admin/imports/import-view.tsx';
import { pick } from '../../kit/form/picker.tsx';
import { useApp } from '../../shell/app.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import type { ScreenProps } from '../../shell/route.ts';
import { useRemembered } from '../../shell/use-screen.ts';

const fields: readonly Field[] = [
  spendingField,
  { name: 'sourceAccount', label: words.sourceAccount, kind: 'text', hint: words.sourceAccountHint },
  { name: 'trustIds', label: words.trustIds, kind: 'switch', hint: reconciliationText.trustIdsHelp },
];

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
  return <ImportView intro={words.noStatement} fields={fields} target={account} send={send} />;
}
