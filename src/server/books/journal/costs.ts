import type { LedgerAccount } from '../../../domain/books/accounts.ts';
import type { Posting } from '../../../domain/books/journal.ts';
import { journals } from '../../../domain/books/journal.ts';
import type { Period } from '../../../domain/calendar.ts';
import { addDays } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import { claimReference } from '../../../domain/purchases/claims.ts';
import type { Context } from '../../core/context.ts';
import type { Cost } from '../../purchases/costs.ts';
import { costsIn, nounOfCost, pieceOfCost, splitOf } from '../../purchases/costs.ts';
import { claimsOwedOn } from '../../purchases/debts.ts';
import { within } from '../reports/period.ts';
import type { Chart } from './chart.ts';
import type { Book, Draft } from './draft.ts';

function chargeOf(chart: Chart, { kind, category_id }: Cost): LedgerAccount {
  const { travel, subcontracting, purchases, otherIncome } = chart.accounts;
  const usual = kind === 'claim' ? travel : kind === 'supplier' ? subcontracting : purchases;
  return category_id === null ? usual : chart.category(category_id, chart.isIncome(category_id) ? otherIncome : usual);
}

function owedTo(chart: Chart, userId: number, claimId: number, amountMinor: Minor): Posting {
  return { account: chart.accounts.staff, auxiliary: chart.person(userId), amountMinor, item: `N${claimId}` };
}

function draftOf(chart: Chart, cost: Cost): Draft {
  const { id, date, home_minor, category_id, consultant_id } = cost;
  const { base_minor, vat_minor } = splitOf(cost);
  const charge = chargeOf(chart, cost);
  const postings = [
    { account: charge, amountMinor: base_minor },
    { account: chart.deductible(category_id), amountMinor: vat_minor },
  ];
  const heading = { date, postings, piece: pieceOfCost(cost), sources: [{ noun: nounOfCost(cost), id }] };
  if (consultant_id === null)
    return {
      ...heading,
      journal: `payment ${id}`,
      label: chart.contactName(cost.contact_id) || cost.notes.split('\n', 1)[0] || charge.name,
    };
  const label = `Note de frais ${chart.person(consultant_id).name}`;
  return {
    ...heading,
    label,
    journal: journals.sundry,
    postings: [...postings, owedTo(chart, consultant_id, id, -home_minor)],
  };
}

async function repayments({ store }: Context, chart: Chart, period: Period): Promise<Draft[]> {
  const payments = await store
    .from('payments')
    .innerJoin('claims', 'claims.id', 'payments.claim_id')
    .select(['payments.id', 'claims.id as claimId', 'consultant_id', 'payments.date', 'claims.amount_minor'])
    .where(within('payments.date', period))
    .orderBy('payments.id')
    .execute();
  return payments.map(({ id, claimId, consultant_id, date, amount_minor }) => ({
    ...{ date, journal: `payment ${id}` as const, piece: claimReference(claimId) },
    label: `Remboursement de frais ${chart.person(consultant_id).name}`,
    postings: [owedTo(chart, consultant_id, claimId, amount_minor)],
  }));
}

/** Bare payments, other income, and what the firm owes and repays to those who advanced a cost. */
export function costBook(context: Context, chart: Chart): Book {
  return {
    async opening({ start }) {
      const claims = await claimsOwedOn(context, addDays(start, -1)).selectAll().orderBy('id').execute();
      return claims.map(({ id, consultant_id, amount_minor }) => ({
        ...owedTo(chart, consultant_id, id, -amount_minor),
        piece: claimReference(id),
      }));
    },
    drafts: async (period) => [
      ...(await costsIn(context, period)).map((cost) => draftOf(chart, cost)),
      ...(await repayments(context, chart, period)),
    ],
  };
}
