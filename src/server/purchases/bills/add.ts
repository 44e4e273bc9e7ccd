import { isFixedAsset } from '../../../domain/books/accounts.ts';
import { invalidField } from '../../../domain/problem.ts';
import type { Hints } from '../../../domain/purchases/bill-check.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { billRuleText } from '../../../i18n/purchases/bills.ts';
import type { Context } from '../../core/context.ts';
import { bit } from '../../db/columns.ts';
import { showAmount } from '../../reference/currencies/amounts.ts';
import type { Changes, Row } from '../../tables.ts';
import type { BillFigures } from './figures.ts';
import { amountColumns, storeFigures } from './figures.ts';
import { dueDateFor } from './suppliers.ts';
import { workFor } from './work.ts';

type Bill = Row<'bills'>;

/** That of its agreement, or of the supplier's last bill or agreement, or the company's first. */
async function usualCategory(context: Context, supplierId: number, agreementId: number | null): Promise<number> {
  const { store } = context;
  const agreements = await store.parts('agreements', 'supplier_id', supplierId);
  const last = await store
    .from('bills')
    .select('category_id')
    .where('supplier_id', '=', supplierId)
    .orderBy('id', 'desc')
    .executeTakeFirst();
  const enabled = (await store.rows('categories', { type: 'debit', enabled: 1 })).map(({ id }) => id);
  const own = agreements.find(({ id }) => id === agreementId);
  const usual = [
    own?.supplier_category_id,
    last?.category_id,
    agreements.at(-1)?.supplier_category_id,
    ...enabled,
  ].find((id) => id && enabled.includes(id));
  if (!usual) throw invalidField('category', validationText.required);
  return usual;
}

export interface NewBill {
  readonly supplier: Row<'contacts'>;
  readonly currency: Row<'currencies'>;
  readonly figures: BillFigures;
  readonly corrects: Bill | undefined;
  /** What it says of its work. Null where it is for none. */
  readonly work: (Omit<Hints, 'netMinor'> & { readonly quoted: readonly string[] }) | null;
  readonly columns: Pick<Bill, 'kind' | 'number' | 'date'> & Changes<'bills'>;
}

/** Stores a bill that is typed or read, with all that follows from its supplier, its work and the bill that it corrects. */
export async function addBill(
  context: Context,
  { supplier, currency, figures, corrects, work, columns }: NewBill,
): Promise<Bill> {
  const amounts = amountColumns(columns.kind, figures);
  const isFound = work && (columns.kind === 'bill' || work.month !== undefined);
  const found = isFound
    ? await workFor(context, {
        ...work,
        currency,
        supplierId: supplier.id,
        date: columns.date,
        netMinor: amounts.net_minor,
      })
    : { agreement_id: work?.agreementId ?? null, month: null };
  const isAsCorrected =
    corrects && work?.agreementId === undefined && (work?.month ?? corrects.month) === corrects.month;
  const { agreement_id, month } = isAsCorrected ? corrects : found;
  const category_id =
    columns.category_id ?? corrects?.category_id ?? (await usualCategory(context, supplier.id, agreement_id));
  const isAsset = isFixedAsset((await context.store.get('categories', category_id)).account_code);
  const bill = await context.store.insert('bills', {
    ...columns,
    ...{ ...amounts, agreement_id, month },
    supplier_id: supplier.id,
    currency_id: currency.id,
    exchange_rate: corrects?.exchange_rate ?? currency.rate,
    corrects_id: corrects?.id ?? null,
    due_date: columns.due_date ?? dueDateFor(supplier, columns.date),
    category_id,
    goods: columns.goods ?? corrects?.goods ?? bit(isAsset),
    vat_on_debits: columns.vat_on_debits ?? corrects?.vat_on_debits ?? supplier.vat_on_debits,
  });
  await storeFigures(context, bill, figures);
  if (figures.prepaidMinor > 0)
    context.notify(
      'prepaid',
      billRuleText.prepaid({ number: bill.number, amount: showAmount(figures.prepaidMinor, currency) }),
    );
  return bill;
}
