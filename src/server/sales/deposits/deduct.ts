import type { VatShare } from '../../../domain/documents/totals.ts';
import { isSameRate, type Rated } from '../../../domain/documents/vat.ts';
import { type Minor, sum } from '../../../domain/money.ts';
import { type Billable, fixedPriceOf, scheduledBillables } from '../../../domain/sales/billables.ts';
import {
  deductionsOf,
  drawFrom,
  type RatedAmount,
  ratesAmong,
  type Standing,
  totalAt,
} from '../../../domain/sales/deposits.ts';
import { depositLineText, depositRuleText } from '../../../i18n/sales/deposits.ts';
import { translator } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import type { LineColumns } from '../../documents/line-columns.ts';
import { type Priced, sharesOf } from '../../documents/pricing.ts';
import { languageOf } from '../../reference/contacts/language.ts';
import { showAmount } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import { type Deposit, isDraft, leftOf } from '../../work/agreements/deposits.ts';
import { deductionLine } from './lines.ts';
import type { RatedDeal } from './rated-deal.ts';

/** Something that an invoice was generated for. */
export type Held = Pick<Billable, 'kind' | 'milestoneId' | 'netMinor'> & { readonly serviceId: number | null };

/** A draft's place in its agreement. */
export interface Place {
  readonly agreement: Row<'agreements'>;
  /** As it stands before this draft. */
  readonly parts: readonly RatedDeal[];
  readonly deposits: readonly Deposit[];
  readonly held: readonly Held[];
  /** Issued invoices come before it, and so do older drafts. */
  isBefore(invoice: Pick<Row<'invoices'>, 'id' | 'stage'>): boolean;
}

export function isFixed({ kind }: Pick<Held, 'kind'>): boolean {
  return kind === 'milestone' || kind === 'balance';
}

export function fixedPriceAt({ parts }: Place, rated: Rated): Minor {
  const { services = [], decimals = 0 } = parts.find((part) => isSameRate(part, rated)) ?? {};
  return sum(services.filter(({ kind }) => kind === 'fixed').map((service) => fixedPriceOf(service, decimals)));
}

function netOf(billables: readonly Pick<Held, 'netMinor'>[]): Minor {
  return sum(billables.map(({ netMinor }) => netMinor));
}

/** What a credit note took off a milestone may never be billed again, so no deposit is kept back for it. */
function toComeIn(part: RatedDeal, held: readonly Held[]): Billable[] {
  const kind = part.milestones.length > 0 ? 'milestone' : 'balance';
  return scheduledBillables({ ...part, services: part.services.filter((one) => one.kind === 'fixed') }).filter(
    (next) =>
      next.kind === kind &&
      !held.some((one) => one.serviceId === next.serviceId && one.milestoneId === next.milestoneId),
  );
}

function heldAt({ parts, held }: Place, rated: Rated): Held[] {
  const part = parts.find((one) => isSameRate(one, rated));
  return held.filter(({ serviceId }) => part?.services.some(({ id }) => id === serviceId));
}

/** A deposit is on the work that was ordered, so none is deducted from rebilled claims. */
function withoutClaims(place: Place, share: VatShare): VatShare {
  const claimedMinor = netOf(heldAt(place, share).filter(({ kind }) => kind === 'claim'));
  return { ...share, baseMinor: share.baseMinor - Math.min(claimedMinor, Math.max(share.baseMinor, 0)) };
}

function standingAt(place: Place, rated: Rated, taken: readonly RatedAmount[], left: readonly RatedAmount[]): Standing {
  const part = place.parts.find((one) => isSameRate(one, rated));
  const held = heldAt(place, rated).filter(({ kind }) => kind !== 'claim');
  return {
    takenMinor: totalAt(rated, taken),
    leftMinor: totalAt(rated, left),
    fixedPriceMinor: fixedPriceAt(place, rated),
    fixedMinor: netOf(held.filter(isFixed)),
    toComeMinor: part ? netOf(toComeIn(part, held)) : 0,
    meteredMinor: netOf(held.filter((one) => !isFixed(one))),
  };
}

/** What each issued deposit has left at each of its rates, oldest first. */
function openIn({ deposits, isBefore }: Place): (RatedAmount & { readonly deposit: Row<'invoices'> })[] {
  return deposits
    .filter(({ invoice }) => !isDraft(invoice))
    .flatMap((deposit) => {
      const left = leftOf(deposit, isBefore);
      return ratesAmong(left).map((rated) => ({ ...rated, minor: totalAt(rated, left), deposit: deposit.invoice }));
    })
    .filter(({ minor }) => minor > 0);
}

/** The lines by which a draft deducts its agreement's deposits. */
export async function deductionLines(
  context: Context,
  place: Place,
  own: Priced,
  decimals: number,
): Promise<LineColumns[]> {
  const open = openIn(place);
  const taken = place.deposits.flatMap((deposit) => (isDraft(deposit.invoice) ? [] : deposit.taken));
  const t = translator(languageOf(context, await context.store.get('contacts', place.agreement.customer_id)));
  return deductionsOf(
    sharesOf(own.vat).map((share) => withoutClaims(place, share)),
    (rated) => standingAt(place, rated, taken, open),
  )
    .flatMap((deduction) =>
      drawFrom(
        open.filter((part) => isSameRate(part, deduction)),
        deduction.minor,
      ),
    )
    .map(({ deposit, ...part }) =>
      deductionLine({ ...part, depositId: deposit.id, name: t(depositLineText.less(deposit)) }, own.lines, decimals),
    );
}

/** Says which deposits a draft leaves alone though a person would expect it to deduct them. */
export async function warnOfUndeducted(context: Context, place: Place, own: Priced, currencyId: number): Promise<void> {
  const { agreement, parts } = place;
  const currency = await context.store.get('currencies', agreement.currency_id);
  for (const { deposit, minor, ...rated } of openIn(place)) {
    const values = { number: deposit.number, amount: showAmount(minor, currency) };
    if (currencyId !== currency.id) context.notify('deposit-left', depositRuleText.otherCurrency(values));
    else if (![...parts, ...own.vat].some((other) => isSameRate(other, rated)))
      context.notify('deposit-left', depositRuleText.otherRate(values));
  }
}
