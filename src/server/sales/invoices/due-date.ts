import { addDays, type Day, daysBetween } from '../../../domain/calendar.ts';
import { dueDateOf, spellTerms, termsInForce } from '../../../domain/sales/due-terms.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';

type Invoice = Row<'invoices'>;
type Due = Pick<Invoice, 'due_date' | 'terms'>;
type Dated = Pick<Invoice, 'issue_date' | 'customer_id' | 'agreement_id'>;

async function dueByTerms({ store, company }: Context, { issue_date, customer_id, agreement_id }: Dated): Promise<Due> {
  const customer = await store.get('contacts', customer_id);
  const agreement = agreement_id === null ? undefined : await store.get('agreements', agreement_id);
  const terms = termsInForce(agreement?.terms ?? '', customer.terms, company.due_days);
  return { due_date: dueDateOf(issue_date, terms), terms: spellTerms(terms) };
}

/**
 * When a draft is due, once it is `dated` so. It takes the terms again when its date or its agreement changes, unless
 * its due date was typed: that one keeps its distance from the date. Forms send the date that the terms gave them, so
 * that date does not count as typed.
 */
export async function dueOf(context: Context, dated: Dated, before: Invoice | undefined, typed?: Day): Promise<Due> {
  const isUnmoved = before?.issue_date === dated.issue_date && before.agreement_id === dated.agreement_id;
  if (isUnmoved && (typed ?? before.due_date) === before.due_date)
    return { due_date: before.due_date, terms: before.terms };
  const byTerms = await dueByTerms(context, dated);
  if (typed) return typed === byTerms.due_date ? byTerms : { due_date: typed, terms: '' };
  if (before?.terms !== '') return byTerms;
  return { due_date: addDays(dated.issue_date, daysBetween(before.issue_date, before.due_date)), terms: '' };
}
