import { isRecord } from '../../api/core/scalars.ts';
import type { Option } from '../../api/core/shapes.ts';
import { addDays, type Day, daysBetween, isDay } from '../../domain/calendar.ts';
import { dueDateOf, termsInForce } from '../../domain/sales/due-terms.ts';
import { chosen } from '../core/common.ts';
import type { Services, Values } from '../core/field.ts';

/** Undefined where the role may not read it, or a route named none that exists: the form then proposes the usual. */
async function chosenCustomer(form: Values, { client }: Services) {
  const id = chosen(form, 'customer');
  return id === undefined ? undefined : client.call('contacts.get', { id }).catch(() => undefined);
}

async function chosenAgreement(form: Values, { client }: Services) {
  const id = chosen(form, 'agreement');
  return id === undefined ? undefined : client.call('agreements.get', { id }).catch(() => undefined);
}

export async function customerTax(form: Values, services: Services): Promise<Option | undefined> {
  return (await chosenCustomer(form, services))?.tax ?? undefined;
}

/** Once a customer is chosen, the lines that are still to be filled in take its tax. */
export async function linesWithCustomerTax(form: Values, services: Services, field: string): Promise<Values> {
  const lines = Array.isArray(form.services) ? form.services.filter(isRecord) : [];
  if (lines.every(({ name }) => name)) return {};
  const tax =
    (await customerTax(form, services)) ?? (await services.client.call('taxes.options', {}).catch(() => []))[0];
  return { services: lines.map((line) => (line.name ? line : { ...line, [field]: tax })) };
}

/** What the server would give an invoice with this date, customer and agreement. */
export async function proposedDueDate(form: Values, services: Services): Promise<Day | undefined> {
  const { client, globals } = services;
  const { id, issuedate = globals.today } = form;
  if (typeof issuedate !== 'string' || !isDay(issuedate)) return undefined;
  if (form.terms === '' && typeof id === 'number') {
    const stored = await client.call('invoices.get', { id });
    return addDays(issuedate, daysBetween(stored.issuedate, stored.duedate));
  }
  const [agreement, customer] = await Promise.all([chosenAgreement(form, services), chosenCustomer(form, services)]);
  return dueDateOf(issuedate, termsInForce(agreement?.terms ?? '', customer?.terms ?? '', globals.dueDays));
}

/** Marks a form whose due date was typed, so that nothing proposes another. */
export function dueDateTyped({ duedate }: Values): Values {
  return { isDueDateTyped: duedate !== null };
}

export async function followingDueDate(form: Values, services: Services): Promise<Values> {
  const duedate = form.isDueDateTyped ? undefined : await proposedDueDate(form, services);
  return duedate ? { duedate } : {};
}
