import { sql } from 'kysely';
import type { JournalEntry, LedgerAccount, Posting } from '../../../domain/books/journal.ts';
import { usualAccounts } from '../../../domain/books/journal.ts';
import type { Period } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import type { Cost } from '../../purchases/costs.ts';
import { costsIn, splitOf } from '../../purchases/costs.ts';
import type { Chart } from './chart.ts';
import type { Book } from './open-items.ts';

function usualChargeOf({ kind }: Cost): LedgerAccount {
  if (kind === 'claim') return usualAccounts.travel;
  return kind === 'supplier' ? usualAccounts.subcontracting : usualAccounts.purchases;
}

function owedTo(chart: Chart, userId: number, amountMinor: Minor): Posting {
  return { account: usualAccounts.staff, auxiliary: chart.person(userId), amountMinor };
}

function entryOf(chart: Chart, cost: Cost): JournalEntry {
  const { id, date, home_minor, category_id, consultant_id } = cost;
  const { base_minor, vat_minor } = splitOf(cost);
  const charge = category_id === null ? usualChargeOf(cost) : chart.category(category_id, usualChargeOf(cost));
  const postings = [
    { account: charge, amountMinor: base_minor },
    { account: usualAccounts.vatDeductible, amountMinor: vat_minor },
  ];
  if (consultant_id !== null)
    return {
      ...{ date, journal: 'OD', piece: `NDF-${id}` },
      label: `Note de frais ${chart.person(consultant_id).name}`,
      postings: [...postings, owedTo(chart, consultant_id, -home_minor)],
    };
  return {
    ...{ date, journal: 'BQ', piece: cost.reference || `PAI-${id}` },
    label: chart.contactName(cost.contact_id) || cost.notes.split('\n', 1)[0] || charge.name,
    postings: [...postings, chart.bankPosting(cost.account_id ?? 0, -(cost.account_minor ?? 0), -home_minor)],
  };
}

async function repayments({ store }: Context, chart: Chart, year: Period): Promise<JournalEntry[]> {
  const payments = await store
    .from('payments')
    .innerJoin('claims', 'claims.id', 'payments.claim_id')
    .select(['claim_id', 'consultant_id', 'payments.date', 'account_id', 'account_minor', 'home_minor'])
    .where('payments.date', '>=', year.start)
    .where('payments.date', '<=', year.end)
    .orderBy('payments.id')
    .execute();
  return payments.map(({ claim_id, consultant_id, date, account_id, account_minor, home_minor }) => ({
    ...{ date, journal: 'BQ', piece: `NDF-${claim_id}` },
    label: `Remboursement de frais ${chart.person(consultant_id).name}`,
    postings: [owedTo(chart, consultant_id, home_minor), chart.bankPosting(account_id, -account_minor, -home_minor)],
  }));
}

/** Every cost, and what the firm owes and repays to those who advanced one. */
export async function costBook(context: Context, chart: Chart, year: Period): Promise<Book> {
  const unpaid = await context.store
    .from('claims')
    .select(['consultant_id', sql<Minor>`sum(amount_minor)`.as('minor')])
    .where('booked_on', '<', year.start)
    .where((eb) => eb('paid_on', 'is', null).or('paid_on', '>=', year.start))
    .groupBy('consultant_id')
    .orderBy('consultant_id')
    .execute();
  const costs = (await costsIn(context, year)).map((cost) => entryOf(chart, cost));
  return {
    opening: unpaid.map(({ consultant_id, minor }) => owedTo(chart, consultant_id, -minor)),
    entries: [...costs, ...(await repayments(context, chart, year))],
  };
}
