import type { PurchaseRow } from '../../../src/api/areas/books/month.ts';
import { siteMap } from '../../../src/api/site-map.ts';
import type { Month } from '../../../src/domain/calendar.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { listText } from '../../../src/i18n/console/list.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import { billText as words } from '../../../src/i18n/purchases/bills.ts';
import { verbatim } from '../../../src/i18n/text.ts';
import { billActions } from '../../../src/resources/purchases/bill-actions.ts';
import { bills } from '../../../src/resources/purchases/bills.ts';
import { confirm, inform, withProgress } from '../../kit/dialogs.tsx';
import { runAction } from '../../kit/list/run-action.ts';
import type { App } from '../../shell/app.ts';
import type { Binding } from '../../shell/keys/key-table.ts';

function routeOf({ bills: [bill, another], supplier, agreement }: PurchaseRow, month: Month): string {
  const { route } = siteMap.bills;
  if (bill && !another) return `${route}/${bill.value}/view`;
  const filters = `supplier=${supplier.value}&month=${month}`;
  return bill ? `${route}?${filters}` : `${route}/create?${filters}${agreement ? `&agreement=${agreement.value}` : ''}`;
}

async function approve(app: App, row: PurchaseRow | undefined): Promise<void> {
  const all = await Promise.all((row?.bills ?? []).map(({ value: id }) => app.client.call('bills.get', { id })));
  const action = billActions.find(({ name }) => name === 'approve');
  if (action)
    await runAction({ app, resource: bills, rows: all.filter(({ status }) => status === 'received') }, action);
}

async function request(app: App, month: Month, row: PurchaseRow | undefined): Promise<void> {
  if (
    !row ||
    !(await confirm(app, { message: words.confirmRequest({ name: oneLine(row.supplier.label) }), startsOnNo: true }))
  )
    return;
  const { suppliers, notices = [] } = await withProgress(app, () =>
    app.client.call('bills.request', { month, supplier: row.supplier.value }),
  );
  if (suppliers.length > 0) app.toast(words.requested({ count: suppliers.length }));
  else
    await inform(
      app,
      listText.nothingChanged,
      notices.map(({ message }) => verbatim(message)),
      'warning',
    );
}

export function purchaseKeys(app: App, month: Month, row: PurchaseRow | undefined): Binding[] {
  return [
    {
      keys: ['enter'],
      label: consoleText.open,
      unavailable: row ? undefined : words.noneAwaited,
      run: () => row && app.navigate(routeOf(row, month)),
    },
    {
      keys: ['a'],
      label: words.approve,
      needs: 'bills.approve',
      unavailable: row?.state === 'received' || row?.state === 'differs' ? undefined : words.nothingToApprove,
      run: () => approve(app, row),
    },
    {
      keys: ['!'],
      label: words.request,
      needs: 'bills.request',
      unavailable: row?.state === 'awaited' ? undefined : words.notAwaited,
      run: () => request(app, month, row),
    },
  ];
}
