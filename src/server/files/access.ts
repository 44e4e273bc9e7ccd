import type { EndpointName } from '../../api/index.ts';
import type { Context } from '../core/context.ts';
import { isInOwnMailbox } from '../mail/mailbox/access.ts';
import type { Row } from '../tables.ts';
import { visibleTimesheets } from '../work/timesheets/visibility.ts';

interface Probe {
  execute(): Promise<unknown[]>;
}

/** Where a file can be used, each with the permission that opens it there; null where being a colleague is enough. */
async function placesOf(context: Context, name: string): Promise<(readonly [EndpointName | null, Probe])[]> {
  const { store } = context;
  const attached = store.from('attachments').select('id').where('file_name', '=', name);
  const payments = store.from('payments').select('id').where('attachment', '=', name);
  return [
    [null, store.from('users').select('id').where('photo', '=', name)],
    [null, store.from('languages').select('id').where('icon', '=', name)],
    ['timesheets.get', (await visibleTimesheets(context)).select('id').where('attachment', '=', name)],
    ['invoices.get', attached.where('invoice_id', 'is not', null)],
    ['agreements.get', attached.where('agreement_id', 'is not', null)],
    ['contacts.get', store.from('contacts').select('id').where('attachment', '=', name)],
    ['revenues.get', store.from('revenues').select('id').where('attachment', '=', name)],
    ['expenses.get', payments.where('kind', '=', 'expense')],
    ['supplierPayments.get', payments.where('kind', '=', 'supplier')],
    ['vendorPayments.get', payments.where('kind', '=', 'vendor')],
    ['items.get', store.from('items').select('id').where('image', '=', name)],
  ];
}

/** A file is for whoever uploaded it, and for those who may read a record that holds it. */
export async function readableFile(context: Context, name: string): Promise<Row<'files'> | undefined> {
  const { store, user, company } = context;
  const file = await store.from('files').selectAll().where('name', '=', name).executeTakeFirst();
  if (!file || file.user_id === user.id || name === company.logo || name === company.invoice_logo) return file;
  for (const [permission, probe] of await placesOf(context, name)) {
    if ((permission === null || (await context.may(permission))) && (await probe.execute()).length > 0) return file;
  }
  return (await isInOwnMailbox(context, name)) ? file : undefined;
}
