import type { ReactNode } from 'react';
import type { CustomerStatement } from '../../../src/api/areas/sales/customer-accounts.ts';
import { siteMap } from '../../../src/api/site-map.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { creditText } from '../../../src/i18n/sales/credit.ts';
import { accountStatementText as words } from '../../../src/i18n/sales/statements.ts';
import { joined, verbatim } from '../../../src/i18n/text.ts';
import { showDates } from '../../../src/resources/books/reports/view.ts';
import { cell } from '../../../src/resources/core/cell.ts';
import { statementView } from '../../../src/resources/sales/customer-statement.ts';
import { ReportScreen, type ReportSource } from '../../books/reports/report-screen.tsx';
import { confirm, showSuccess, withProgress } from '../../kit/dialogs.tsx';
import { saveFiles } from '../../kit/files.ts';
import { describeAddressee } from '../../kit/list/addressees.ts';
import type { App } from '../../shell/app.ts';
import { useApp } from '../../shell/app.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import type { ScreenProps } from '../../shell/route.ts';
import { useTitle } from '../../shell/use-screen.ts';

function statementKeys(app: App, { customer, start, end, accounts }: CustomerStatement): Binding[] {
  const asked = { id: customer.value, start, end };
  const name = customer.label;
  async function send(): Promise<void> {
    const amounts = accounts.map(({ closing, currency }) => cell.money(closing, currency));
    const addressee = await describeAddressee(app, { customer, amounts, desk: 'billing' });
    const message = joined([addressee, words.confirmSend({ name, period: showDates({ start, end }, app.t) })], '\n\n');
    if (!(await confirm(app, { message, destructive: true }))) return;
    const { notices } = await withProgress(app, () => app.client.call('customerAccounts.sendStatement', asked));
    if (notices?.length) await showSuccess(app, words.sent({ name }), notices);
    else app.toast(words.sent({ name }));
  }
  return [
    {
      keys: ['x'],
      label: commonText.exportPdf,
      brief: verbatim('PDF'),
      needs: 'customerAccounts.exportStatement',
      run: async () =>
        saveFiles(app, [await withProgress(app, () => app.client.call('customerAccounts.exportStatement', asked))]),
    },
    { keys: ['E'], label: words.send, brief: words.sendBrief, needs: 'customerAccounts.sendStatement', run: send },
    {
      keys: ['n'],
      label: creditText.newOnAccount,
      brief: creditText.onAccount,
      needs: 'revenues.create',
      run: () => app.navigate(`${siteMap.revenues.route}/create?onAccount=true&customer=${customer.value}`),
    },
  ];
}

const source: ReportSource = {
  name: 'statement',
  async load(app, { id = '', start, end }) {
    const statement = await app.client.call('customerAccounts.statement', { id, start, end });
    return { ...statementView(statement, app), keys: statementKeys(app, statement) };
  },
};

export function Statement({ params, query }: ScreenProps): ReactNode {
  useTitle(useApp().t(words.title));
  return <ReportScreen source={source} query={{ ...query, ...params }} />;
}
