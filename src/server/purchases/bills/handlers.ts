import type { SqlBool } from 'kysely';
import { sql } from 'kysely';
import type { SupplierBill } from '../../../api/areas/purchases/bills.ts';
import type { Output, Parsed } from '../../../api/index.ts';
import { limits } from '../../../domain/limits.ts';
import { toMajor } from '../../../domain/money.ts';
import { invalidField, refused } from '../../../domain/problem.ts';
import type { BillStatus } from '../../../domain/purchases/bills.ts';
import { billRuleText } from '../../../i18n/purchases/bills.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { firstMatches, listPage, whereGiven, wordsOf } from '../../core/listing.ts';
import { filterId, find, searchFor } from '../../core/lookup.ts';
import { optionOf, toOption } from '../../core/record-options.ts';
import { findToUpdate } from '../../core/records.ts';
import { byLabel, caseless } from '../../core/sorting.ts';
import { downloadOf, storedFile } from '../../files/attachments.ts';
import type { Row } from '../../tables.ts';
import { isIbanHeld } from './findings.ts';
import { payBill, settleWith } from './pay.ts';
import { presentBill, presentBillRow, presentWithWarnings } from './present.ts';
import { createBill, updateBill } from './save.ts';
import { applyCredit, approveBill, confirmIban, refuseBill } from './status.ts';
import { providerFilter } from './suppliers.ts';

type Bill = Row<'bills'>;

const shownStatus = sql<BillStatus>`case when settled_on is null then bills.status else 'paid' end`;

async function list(context: Context, input: Parsed<'bills.list'>): Promise<Output<'bills.list'>> {
  const { status } = input;
  let query = whereGiven(context.store.from('bills'), {
    kind: input.kind,
    month: input.month,
    status: status === 'paid' ? 'approved' : status,
    supplier_id: await providerFilter(context, input.supplier),
    agreement_id: await filterId(context, 'agreements', input.agreement, 'agreement'),
  });
  if (status) query = query.where('settled_on', status === 'paid' ? 'is not' : 'is', null);
  return listPage(context, input, {
    table: 'bills',
    query,
    sorts: {
      id: 'id',
      number: caseless('number'),
      supplier: byLabel('bills.supplier_id', 'contacts'),
      date: 'date',
      duedate: 'due_date',
      net: 'net_minor',
      total: 'total_minor',
      amountDue: 'due_minor',
      status: shownStatus,
      month: sql`coalesce(month, '')`,
      created: 'created',
      updated: 'updated',
    },
    order: ['date', 'desc'],
    searches: { supplier_id: 'contacts', agreement_id: 'agreements' },
    ranges: { date: 'date', amount: { minor: 'total_minor', currency: 'currency_id' } },
    due: { minor: 'due_minor', currency: 'currency_id', where: sql`bills.status <> 'refused' and settled_on is null` },
    present: presentBillRow,
  });
}

async function options(
  context: Context,
  { query, supplier, open }: Parsed<'bills.options'>,
): Promise<Output<'bills.options'>> {
  const { store } = context;
  const theirs = whereGiven(store.from('bills'), { supplier_id: await providerFilter(context, supplier) });
  const among = open
    ? theirs.where('status', '!=', 'refused').where('due_minor', '!=', 0)
    : theirs.where('kind', '=', 'bill');
  const contacts = store.from('contacts').select('id');
  const words = wordsOf(query).map(
    (word) =>
      sql<SqlBool>`(${searchFor('bills', word)} or supplier_id in ${contacts.where(searchFor('contacts', word))})`,
  );
  return Promise.all(
    (await firstMatches('bills', among.orderBy('id', 'desc'), words, limits.options)).map(async (bill) => {
      const currency = await store.get('currencies', bill.currency_id);
      return {
        ...toOption('bills', bill),
        supplier: await optionOf(context, 'contacts', bill.supplier_id),
        amountDue: toMajor(bill.due_minor, currency.decimals),
        currency: toOption('currencies', currency),
      };
    }),
  );
}

/** A call on one bill, which answers it as it then is. */
function on<In extends { id: string }>(
  change: (context: Context, bill: Bill, input: In) => unknown,
): (context: Context, input: In) => Promise<SupplierBill> {
  return async (context, input) => {
    const bill = await find(context, 'bills', input.id);
    await change(context, bill, input);
    return presentBill(context, await context.store.get('bills', bill.id));
  };
}

async function pay(
  context: Context,
  bill: Bill,
  { id, payment, amount, ...fields }: Parsed<'bills.pay'>,
): Promise<void> {
  if (payment && amount) throw invalidField('amount', billRuleText.paymentAlone);
  if (payment) return settleWith(context, bill, payment);
  const { iban, number } = bill;
  const supplier = await context.store.get('contacts', bill.supplier_id);
  if (isIbanHeld(bill, supplier))
    context.notify('other-iban', billRuleText.otherIban({ number, iban, name: supplier.name }));
  await payBill(context, bill, { ...fields, amount: amount ?? undefined });
}

export const handlers: Handlers<'bills'> = {
  list,
  options,
  get: on(() => undefined),
  create: async (context, input) => presentWithWarnings(context, await createBill(context, input)),
  update: async (context, input) =>
    presentWithWarnings(context, await updateBill(context, await findToUpdate(context, 'bills', input), input)),
  delete: async (context, { id }) => {
    const bill = await find(context, 'bills', id);
    if (bill.status === 'approved') throw refused('bill-approved', billRuleText.locked);
    await context.store.remove('bills', bill);
    return {};
  },
  import: { staged: async (steps, input) => (await import('./import.ts')).importBill(steps, input) },
  approve: on((context, bill, { strict }: Parsed<'bills.approve'>) => approveBill(context, bill, strict)),
  refuse: on((context, bill, { reason, code }: Parsed<'bills.refuse'>) => refuseBill(context, bill, reason, code)),
  pay: on(pay),
  apply: on(applyCredit),
  confirmIban: on(confirmIban),
  export: async (context, { id }) => {
    const { attachment, number } = await find(context, 'bills', id);
    if (!attachment) throw refused('no-file', billRuleText.noFile({ number }));
    return downloadOf(context, await storedFile(context, attachment));
  },
  request: { staged: async (steps, input) => (await import('./request.ts')).requestBills.staged(steps, input) },
};
