import type { Parsed } from '../../../api/index.ts';
import { defaultVatCategory, vatCategories } from '../../../domain/documents/totals.ts';
import type { Minor } from '../../../domain/money.ts';
import { decimal, exact, roundToMinor, sumOf, toFixed } from '../../../domain/money.ts';
import { pick } from '../../../domain/pick.ts';
import { invalidField } from '../../../domain/problem.ts';
import type { BillKind } from '../../../domain/purchases/bills.ts';
import { signOf, withStatedTotals } from '../../../domain/purchases/bills.ts';
import type { ReceivedInvoice } from '../../../domain/purchases/received-invoice.ts';
import { precisionOf } from '../../../domain/purchases/received-invoice.ts';
import { ruleText } from '../../../i18n/core/rules.ts';
import { billRuleText } from '../../../i18n/purchases/bills.ts';
import type { Context } from '../../core/context.ts';
import { readLines } from '../../documents/lines.ts';
import { price } from '../../documents/pricing.ts';
import { amountIn, showAmount } from '../../reference/currencies/amounts.ts';
import type { NewRow, Row } from '../../tables.ts';
export type BillLine = Omit<NewRow<'bill_lines'>, 'bill_id'>;
export type BillVat = Omit<NewRow<'bill_vat'>, 'bill_id'>;

/** As the supplier states them, and so above zero on a credit note too. */
export interface BillFigures {
  readonly lines: readonly BillLine[];
  readonly vat: readonly BillVat[];
  readonly prepaidMinor: Minor;
  readonly payableMinor: Minor;
}

type Typed = Pick<Parsed<'bills.create'>, 'services' | 'vat' | 'total' | 'prepaid'>;

/** The lines, priced as an invoice's are. The supplier's own VAT or total wins, by up to one unit or a cent a line. */
export async function typedFigures(
  context: Context,
  typed: Typed,
  currency: Row<'currencies'>,
  { kept, defaultTax }: { readonly kept: readonly BillLine[]; readonly defaultTax: string | undefined },
): Promise<BillFigures> {
  if (typed.services.length === 0) throw invalidField('services', ruleText.serviceRequired);
  const known = kept.map(({ tax_id = null, ...line }) => ({ ...line, tax_id, reference: '', unit: 'piece' as const }));
  const { lines, vat } = await price(
    context,
    await readLines(context, typed.services, known, defaultTax),
    currency,
    null,
  );
  const [lineNet, lineVat] = [sumOf(vat, 'base_minor'), sumOf(vat, 'vat_minor')];
  const stated = (field: 'vat' | 'total', computed: Minor): Minor => {
    const given = typed[field];
    const minor = typeof given === 'string' ? amountIn(currency, field, given) : computed;
    const gap = Math.abs(minor - computed);
    if (gap <= Math.max(10 ** currency.decimals, lines.length)) return minor;
    throw invalidField(
      field,
      billRuleText.notRounding({ gap: showAmount(gap, currency), computed: showAmount(computed, currency) }),
    );
  };
  const totalMinor = stated('total', lineNet + stated('vat', lineVat));
  const vatMinor = stated('vat', lineVat === 0 ? 0 : totalMinor - lineNet);
  const prepaidMinor = amountIn(currency, 'prepaid', typed.prepaid ?? '0');
  if (prepaidMinor > totalMinor) throw invalidField('prepaid', billRuleText.abovePrepaid);
  return {
    lines: lines.map((line) => pick(line, ['name', 'quantity', 'price', 'tax_id', 'rate', 'net_minor'])),
    vat: withStatedTotals(
      vat.map(({ reason, ...part }) => part),
      totalMinor - vatMinor,
      vatMinor,
    ),
    prepaidMinor,
    payableMinor: totalMinor - prepaidMinor,
  };
}

/** A file with totals alone gives one rate: the one that they imply. */
export function receivedFigures(invoice: ReceivedInvoice, currency: Row<'currencies'>): BillFigures {
  const minor = (theirs: Minor): Minor =>
    roundToMinor(exact(toFixed(theirs, precisionOf(invoice.currency))), currency.decimals);
  const [totalMinor, vatMinor] = [minor(invoice.totalMinor), minor(invoice.vatMinor)];
  const implied =
    totalMinor === vatMinor
      ? '0'
      : decimal(
          exact(vatMinor)
            .times(100)
            .div(totalMinor - vatMinor)
            .round(1),
        );
  const stated = invoice.vat.length > 0 ? invoice.vat : [{ rate: implied, category: '', baseMinor: 0, vatMinor: 0 }];
  const vat = stated.map(({ rate, category, baseMinor, vatMinor }) => ({
    rate,
    category: vatCategories.find((known) => known === category) ?? defaultVatCategory(rate),
    base_minor: minor(baseMinor),
    vat_minor: minor(vatMinor),
  }));
  return {
    lines: invoice.lines.map(({ name, quantity, price, vatRate, netMinor }) => ({
      ...{ name, quantity, price },
      tax_id: null,
      rate: vatRate ?? '0',
      net_minor: minor(netMinor),
    })),
    vat: withStatedTotals(vat, totalMinor - vatMinor, vatMinor),
    prepaidMinor: minor(invoice.prepaidMinor),
    payableMinor: minor(invoice.dueMinor),
  };
}

type AmountColumns = Pick<
  Row<'bills'>,
  'net_minor' | 'vat_minor' | 'total_minor' | 'prepaid_minor' | 'payable_minor' | 'due_minor'
>;

export function amountColumns(kind: BillKind, { vat, prepaidMinor, payableMinor }: BillFigures): AmountColumns {
  const signed = (minor: Minor): Minor => signOf(kind) * minor + 0;
  return {
    net_minor: signed(sumOf(vat, 'base_minor')),
    vat_minor: signed(sumOf(vat, 'vat_minor')),
    total_minor: signed(sumOf(vat, 'base_minor') + sumOf(vat, 'vat_minor')),
    prepaid_minor: signed(prepaidMinor),
    payable_minor: signed(payableMinor),
    due_minor: signed(payableMinor),
  };
}

export async function storeFigures({ store }: Context, bill: Row<'bills'>, { lines, vat }: BillFigures): Promise<void> {
  const signed = (minor: Minor): Minor => signOf(bill.kind) * minor + 0;
  const of = ['bill_id', 'bills', bill] as const;
  await store.replaceParts(
    'bill_lines',
    of,
    lines.map((line) => ({ ...line, net_minor: signed(line.net_minor) })),
  );
  const parts = vat.map((part) => ({
    ...part,
    base_minor: signed(part.base_minor),
    vat_minor: signed(part.vat_minor),
  }));
  await store.replaceParts('bill_vat', of, parts);
}
