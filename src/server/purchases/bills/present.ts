import type { BillRow, SupplierBill } from '../../../api/areas/purchases/bills.ts';
import type { Minor } from '../../../domain/money.ts';
import { toMajor } from '../../../domain/money.ts';
import { pick } from '../../../domain/pick.ts';
import type { BillStatus } from '../../../domain/purchases/bills.ts';
import { signOf } from '../../../domain/purchases/bills.ts';
import { billText } from '../../../i18n/purchases/bills.ts';
import { verbatim } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { optionOf, optionOrNull, toOption } from '../../core/record-options.ts';
import { taxOption, taxOrNull } from '../../reference/taxes/choose.ts';
import type { Row } from '../../tables.ts';
import { pendingItemOf } from '../runs/items.ts';
import type { Check } from './check.ts';
import { checkOf } from './check.ts';
import { findingsOnBill, isIbanHeld } from './findings.ts';
import { settlementsOf } from './settlement.ts';

type Bill = Row<'bills'>;

async function majorOf({ store }: Context, bill: Bill): Promise<(minor: Minor) => number> {
  const { decimals } = await store.get('currencies', bill.currency_id);
  return (minor) => toMajor(signOf(bill.kind) * minor + 0, decimals);
}

function statusOfBill({ status, settled_on }: Bill): BillStatus {
  return settled_on ? 'paid' : status;
}

async function rowOf(context: Context, bill: Bill, check: Check | undefined): Promise<BillRow> {
  const { store } = context;
  const major = await majorOf(context, bill);
  const supplier = await store.get('contacts', bill.supplier_id);
  const item = statusOfBill(bill) === 'approved' ? await pendingItemOf(context, 'bill_id', bill.id) : undefined;
  return {
    // An object that starts with a spread is slow to build, and a long list of them takes much memory.
    id: bill.id,
    ...pick(bill, ['version', 'created', 'updated', 'kind', 'number', 'date', 'month', 'iban', 'attachment']),
    supplier: toOption('contacts', supplier),
    duedate: bill.due_date,
    currency: await optionOf(context, 'currencies', bill.currency_id),
    net: major(bill.net_minor),
    vat: major(bill.vat_minor),
    total: major(bill.total_minor),
    prepaid: major(bill.prepaid_minor),
    amountDue: bill.status === 'refused' ? 0 : major(bill.due_minor),
    status: statusOfBill(bill),
    category: await optionOf(context, 'categories', bill.category_id),
    agreement: await optionOrNull(context, 'agreements', bill.agreement_id),
    expected: check ? major(check.expectedMinor) : null,
    difference: check ? major(signOf(bill.kind) * check.differenceMinor) : null,
    differenceDays: check?.differenceDays ?? null,
    run: await optionOrNull(context, 'payment_runs', item?.run_id ?? null),
    ibanHeld: isIbanHeld(bill, supplier),
    imported: bill.imported === 1,
  };
}

export async function presentBillRow(context: Context, bill: Bill): Promise<BillRow> {
  return rowOf(context, bill, await checkOf(context, bill));
}

export async function presentBill(context: Context, bill: Bill): Promise<SupplierBill> {
  const { store, t } = context;
  const [major, check] = [await majorOf(context, bill), await checkOf(context, bill)];
  const lines = (await store.parts('bill_lines', 'bill_id', bill.id)).map(async (line) => {
    const tax = await taxOrNull(context, line.tax_id);
    return {
      name: line.name || t(billText.unnamedLine),
      ...{ quantity: Number(line.quantity), price: Number(line.price), rate: Number(line.rate) },
      tax: tax && taxOption(tax),
      net: major(line.net_minor),
    };
  });
  const settlements = (await settlementsOf(context, bill)).map(async ({ date, minor, payment, offset }) => ({
    date,
    amount: major(minor),
    payment: payment ? { ...toOption('payments', payment), kind: payment.kind } : null,
    against: offset
      ? await optionOf(context, 'bills', offset.bill_id === bill.id ? offset.credit_id : offset.bill_id)
      : null,
  }));
  return {
    ...(await rowOf(context, bill, check)),
    ...pick(bill, ['bic', 'reference', 'reason', 'notes']),
    supplierKind: (await store.get('contacts', bill.supplier_id)).kind === 'vendor' ? 'vendor' : 'supplier',
    orderNumber: bill.order_number,
    corrects: await optionOrNull(context, 'bills', bill.corrects_id),
    ibanConfirmedBy: await optionOrNull(context, 'users', bill.iban_confirmed_by),
    goods: bill.goods === 1,
    vatOnDebits: bill.vat_on_debits === 1,
    bookedOn: bill.booked_on,
    services: await Promise.all(lines),
    vatBreakdown: (await store.parts('bill_vat', 'bill_id', bill.id)).map(
      ({ category, rate, base_minor, vat_minor }) => ({
        ...{ category, rate: Number(rate) },
        ...{ base: major(base_minor), vat: major(vat_minor) },
      }),
    ),
    settlements: await Promise.all(settlements),
    findings: (await findingsOnBill(context, bill, check)).map(({ code, text }) => ({ code, message: t(text) })),
  };
}

/** For a bill that was just written: its findings are also the answer's notices. */
export async function presentWithWarnings(context: Context, bill: Bill): Promise<SupplierBill> {
  const shown = await presentBill(context, bill);
  for (const { code, message } of shown.findings) context.notify(code, verbatim(message));
  return shown;
}
