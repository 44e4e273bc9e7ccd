import { refused } from '../../../domain/problem.ts';
import { netOfDeposits, totalAt } from '../../../domain/sales/deposits.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { depositRuleText } from '../../../i18n/sales/deposits.ts';
import type { Context } from '../../core/context.ts';
import { type Priced, sharesOf, vatRows } from '../../documents/pricing.ts';
import { showAmount, toHome } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import { dealOf } from '../../work/agreements/deal.ts';
import { depositsOf, isDraft } from '../../work/agreements/deposits.ts';
import { deductionLines, type Held, isFixed, type Place, warnOfUndeducted } from './deduct.ts';
import { deductedBy, deductionsIn } from './lines.ts';
import { splitByRate, withoutInvoices } from './rated-deal.ts';
import { checkDeposit } from './room.ts';
import { roundingsOf } from './rounding.ts';

type Invoice = Row<'invoices'>;

/** A draft, stored or about to be. */
export interface Subject extends Pick<Invoice, 'kind' | 'agreement_id' | 'currency_id'> {
  readonly id?: number | undefined;
  /** What is being put on it, and has no billing yet. */
  readonly adding?: readonly Held[] | undefined;
}

/** Why it is priced. One that only follows a change elsewhere is neither refused nor warned of. */
export type Occasion = 'save' | 'issue' | 'follow';

/** Undefined for the usual invoice, which has no deposit to deduct and no fixed price to close. */
async function placeOf(context: Context, subject: Subject): Promise<Place | undefined> {
  const { store } = context;
  const { id, kind, agreement_id, adding = [] } = subject;
  if (agreement_id === null) return undefined;
  const deposits = await depositsOf(context, agreement_id);
  const billings = id === undefined ? [] : await store.parts('billings', 'invoice_id', id);
  const held = [
    ...billings.map(({ kind, service_id, milestone_id, net_minor }) => {
      return { kind, serviceId: service_id, milestoneId: milestone_id, netMinor: net_minor };
    }),
    ...adding,
  ];
  if (kind === 'invoice' && deposits.length === 0 && !held.some(isFixed)) return undefined;
  const waiting = new Set(deposits.map(({ invoice }) => invoice.id));
  const isBefore: Place['isBefore'] = (other) =>
    !isDraft(other) || (kind === 'invoice' && !waiting.has(other.id) && other.id < (id ?? Infinity));
  const agreement = await store.get('agreements', agreement_id);
  const drafts = await store.rows('invoices', { agreement_id, stage: InvoiceStatus.draft });
  const after = drafts.filter((draft) => !isBefore(draft)).map((draft) => draft.id);
  const parts = await splitByRate(context, withoutInvoices(await dealOf(context, agreement), after));
  return { agreement, parts, deposits, held, isBefore };
}

/** Adds to a draft's own lines what its agreement makes of them: the deposits deducted, and the VAT's rounding. */
export async function withDeposits(
  context: Context,
  subject: Subject,
  own: Priced,
  occasion: Occasion,
): Promise<Priced> {
  const place = await placeOf(context, subject);
  if (!place) return own;
  const { agreement } = place;
  const isDeposit = subject.kind === 'deposit';
  if (occasion !== 'follow') {
    const counts = (other: Invoice): boolean => other.id !== subject.id && (occasion === 'save' || !isDraft(other));
    if (isDeposit) await checkDeposit(context, agreement, own, counts);
    else await warnOfUndeducted(context, place, own, subject.currency_id);
  }
  if (subject.currency_id !== agreement.currency_id) return own;

  const currency = await context.store.get('currencies', agreement.currency_id);
  const lines = isDeposit ? [] : await deductionLines(context, place, own, currency.decimals);
  // Whoever types an invoice does not expect another total than that of its lines.
  if (lines.length > 0 && subject.id === undefined && !subject.adding)
    context.notify('deposit-deducted', depositRuleText.deducts({ amount: showAmount(deductedBy(lines), currency) }));
  const { subtotal_minor: subtotalMinor, discount_minor: discountMinor } = own.columns;
  const before = { subtotalMinor, discountMinor, vatBreakdown: sharesOf(own.vat) };
  const unrounded = netOfDeposits(before, deductionsIn(lines), []);
  const mayClose = isDeposit || place.held.some(isFixed);
  const wanted = mayClose ? await roundingsOf(context, place, unrounded.vatBreakdown, currency.decimals) : [];
  const roundings = netOfDeposits(before, deductionsIn(lines), wanted).totalMinor < 0 ? [] : wanted;
  const totals = netOfDeposits(before, deductionsIn(lines), roundings);
  return {
    lines: [...own.lines, ...lines],
    vat: vatRows(totals.vatBreakdown, own.vat).map((row) => ({ ...row, rounding_minor: totalAt(row, roundings) })),
    columns: {
      ...own.columns,
      subtotal_minor: totals.subtotalMinor,
      tax_minor: totals.taxMinor,
      total_minor: totals.totalMinor,
      home_total_minor: await toHome(context, totals.totalMinor, currency),
    },
  };
}

/** A deposit is owed on one agreement, in its currency. */
export function checkDepositStays(row: Invoice | undefined, agreementId: number, currencyId: number): void {
  if (row?.kind === 'deposit' && (row.agreement_id !== agreementId || row.currency_id !== currencyId))
    throw refused('generated', depositRuleText.keepsAgreement(row));
}
