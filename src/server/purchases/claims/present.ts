import type { Claim, ClaimRow } from '../../../api/areas/purchases/claims.ts';
import { toMajor } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import { optionOf, optionOrNull, toOption } from '../../core/record-options.ts';
import { stampsOf } from '../../core/records.ts';
import { defaultCurrency } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';

/** `home` is the default currency, which a list reads once. */
export async function presentClaimRow(
  context: Context,
  row: Row<'claims'>,
  home: Row<'currencies'>,
): Promise<ClaimRow> {
  return {
    ...stampsOf(row),
    consultant: await optionOf(context, 'users', row.consultant_id),
    date: row.date,
    description: row.description,
    amount: toMajor(row.amount_minor, home.decimals),
    vat: toMajor(row.vat_minor, home.decimals),
    currency: toOption('currencies', home),
    km: row.km === null ? null : Number(row.km),
    mileageRate: row.km_rate === null ? null : Number(row.km_rate),
    category: await optionOrNull(context, 'categories', row.category_id),
    agreement: await optionOrNull(context, 'agreements', row.agreement_id),
    rebill: row.rebill === 1,
    status: row.paid_on ? 'paid' : row.status,
    bookedOn: row.booked_on,
    paidOn: row.paid_on,
    returnReason: row.return_reason,
    attachment: row.attachment,
  };
}

export async function presentClaim(context: Context, row: Row<'claims'>): Promise<Claim> {
  const { store, may } = context;
  const [billing] = (await may('invoices.get')) ? await store.parts('billings', 'claim_id', row.id) : [];
  const [payment] = (await may('expenses.get')) ? await store.parts('payments', 'claim_id', row.id) : [];
  return {
    ...(await presentClaimRow(context, row, await defaultCurrency(context))),
    invoice: await optionOrNull(context, 'invoices', billing?.invoice_id ?? null),
    payment: payment ? toOption('payments', payment) : null,
  };
}
