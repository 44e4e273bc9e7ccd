import type { PurchaseRow } from '../../../src/api/areas/books/month.ts';
import { siteMap } from '../../../src/api/site-map.ts';
import type { Month } from '../../../src/domain/calendar.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { listText } from '../../../src/i18n/console/list.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import { billText as words } from '../../../src/i18n/purchases/bills.ts';
import { verbatim } from '../../../src/i18n/text.ts';
import { bills } from '../../../src/resources/purchases/bills.ts';
import { confirm, inform, withProgress } from '../../kit/dialogs.tsx';
import { runNamed } from '../../kit/list/run-action.ts';
import { importKey } from '../../purchases/import-key.ts';
import type { App } from '../../shell/app.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import type { Chosen } from './use-chosen.ts';

function routeOf({ bills: [bill, another], supplier, agreement }: PurchaseRow, month: Month): string {
  const { route } = siteMap.bills;
  if (bill && !another) return `${route}/${bill.value}/view`;
  const filters = `supplier=${supplier.value}&month=${month}`;
  return bill ? `${route}?${filters}` : `${route}/create?${filters}${agreement ? `&agreement=${agreement.value}` : ''}`;
}

function isToApprove({ state }: PurchaseRow): boolean {
  return state === 'received' || state === 'differs';
}

async function approve(app: App, rows: readonly PurchaseRow[]): Promise<boolean> {
  const ids = new Set(rows.filter(isToApprove).flatMap((row) => row.bills.map(({ value }) => value)));
  const all = await Promise.all([...ids].map((id) => app.client.call('bills.get', { id })));
  return runNamed({ app, resource: bills, rows: all.filter(({ status }) => status === 'received') }, 'approve');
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

export function purchaseKeys(app: App, month: Month, { row, rows, onDone }: Chosen<PurchaseRow>): Binding[] {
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
      unavailable: rows.some(isToApprove) ? undefined : words.nothingToApprove,
      run: async () => (await approve(app, rows)) && onDone(),
    },
    importKey(app, bills),
    {
      keys: ['!'],
      label: words.request,
      needs: 'bills.request',
      unavailable: row?.state === 'awaited' ? undefined : words.notAwaited,
      run: () => request(app, month, row),
    },
  ];
}
