import type { Invoice } from '../../../src/api/areas/sales/invoices.ts';
import { siteMap } from '../../../src/api/site-map.ts';
import { fileText } from '../../../src/i18n/console/files.ts';
import { listText } from '../../../src/i18n/console/list.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { documentText } from '../../../src/i18n/sales/screens.ts';
import { verbatim } from '../../../src/i18n/text.ts';
import { cell, showCell } from '../../../src/resources/core/cell.ts';
import { invoices } from '../../../src/resources/sales/invoices.ts';
import { choose, confirm, withProgress } from '../../kit/dialogs.tsx';
import { offerAttachment, openFile } from '../../kit/files.ts';
import { whichFile } from '../../kit/form/attachments.ts';
import { deleteRecords } from '../../kit/list/record-keys.ts';
import { actionKeys } from '../../kit/list/run-action.ts';
import type { App } from '../../shell/app.ts';
import type { Binding } from '../../shell/keys/key-table.ts';

const CREDIT_NOTES = siteMap.creditNotes.route;

async function deletePayment(app: App, { payments, currency }: Invoice): Promise<void> {
  const items = payments.map(({ id, date, amount, account }) => {
    const cells = [cell.day(date), cell.money(amount, currency), account.label];
    const label = cells.map((value) => showCell(value, app)).join(' · ');
    return { label, value: { id, label } };
  });
  const payment = items.length === 1 ? items[0]?.value : await choose(app, documentText.deletePayment, items);
  if (!payment) return;
  const question = { title: verbatim(payment.label), message: listText.confirmDelete, yes: listText.yesDelete };
  if (!(await confirm(app, { ...question, destructive: true }))) return;
  await withProgress(app, () => app.client.call('revenues.delete', { id: payment.id }));
  app.refresh();
  app.toast(documentText.paymentDeleted);
}

async function print(app: App, { id }: Invoice): Promise<void> {
  await openFile(app, await withProgress(app, () => app.client.call('invoices.export', { id })));
}

async function openAttachment(app: App, { attachments }: Invoice): Promise<void> {
  const file = await whichFile(app, attachments);
  if (file) await offerAttachment(app, file.name);
}

export function invoiceKeys(app: App, invoice: Invoice): (Binding | false)[] {
  const { id, payments, attachments, creditNotes } = invoice;
  const target = { app, resource: invoices, rows: [invoice], isWhole: true };
  const goTo = (route: string) => () => app.navigate(route);
  return [
    ...actionKeys(target),
    { keys: ['o'], label: documentText.print, needs: 'invoices.export', run: () => print(app, invoice) },
    {
      keys: ['e'],
      label: listText.edit,
      needs: 'invoices.update',
      unavailable: invoices.locked?.(invoice, 'update'),
      run: goTo(`/income/invoice/${id}/update`),
    },
    {
      keys: ['c'],
      label: listText.duplicate,
      needs: 'invoices.create',
      unavailable: invoices.notCopied?.(invoice),
      run: goTo(`/income/invoice/${id}/duplicate`),
    },
    {
      keys: ['d'],
      label: listText.delete,
      needs: 'invoices.delete',
      unavailable: invoices.locked?.(invoice, 'delete'),
      run: async () => (await deleteRecords(target)) && app.back(),
    },
    {
      keys: ['D'],
      label: documentText.deletePayment,
      needs: 'revenues.delete',
      unavailable: payments.length > 0 ? undefined : documentText.noPayment,
      run: () => deletePayment(app, invoice),
    },
    {
      keys: ['v'],
      label: commonText.attachments,
      unavailable: attachments.length > 0 ? undefined : fileText.noAttachment,
      run: () => openAttachment(app, invoice),
    },
    creditNotes.length > 0 &&
      app.canOpen(CREDIT_NOTES) && {
        keys: ['a'],
        label: documentText.creditNotes,
        run: goTo(`${CREDIT_NOTES}?invoice=${id}`),
      },
  ];
}
