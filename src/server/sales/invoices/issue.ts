import type { Day } from '../../../domain/calendar.ts';
import { latest } from '../../../domain/calendar.ts';
import type { Finding } from '../../../domain/findings/finding.ts';
import { refused } from '../../../domain/problem.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { invoiceRuleText } from '../../../i18n/sales/invoice-rules.ts';
import { firstOpenDay } from '../../core/booking-day.ts';
import type { Context } from '../../core/context.ts';
import { together } from '../../core/together.ts';
import { numberAtIssue } from '../../documents/numbers.ts';
import { freezeParties } from '../../documents/parties.ts';
import { type Body, bodyOf, linesOf, replaceBody } from '../../documents/storage.ts';
import { termsToday } from '../../documents/terms.ts';
import { payeeOf } from '../../reference/contacts/party.ts';
import { basisToday } from '../../reference/settings/vat-basis.ts';
import type { Changes, Row } from '../../tables.ts';
import { noteCredit } from '../credit/available.ts';
import { findingsOfInvoice } from '../findings/report.ts';
import { passFindings } from '../findings/strict.ts';
import { dueOf } from './due-date.ts';
import { recordEvent } from './history.ts';
import { languageOfInvoice } from './language.ts';
import { amountsOf, followChange, followDeposits, readAhead, reprice } from './pricing.ts';
import { datesAtIssue } from './redating.ts';
import { settle } from './settlement.ts';

type Invoice = Row<'invoices'>;

/** Where numbers are taken at issue, they must also follow the dates. */
async function datesInOrder(context: Context, draft: Invoice): Promise<Changes<'invoices'>> {
  const { today, company } = context;
  if (company.number_at !== 'issue') return {};
  if (draft.issue_date > today)
    throw refused('future-date', invoiceRuleText.issuedInFuture({ number: draft.number, day: draft.issue_date }));
  if ((await datesAtIssue(context, [draft.issue_date]))(draft.issue_date) === draft.issue_date) return {};
  const due = await dueOf(context, { ...draft, issue_date: today }, draft);
  context.notify('redated', invoiceRuleText.redated({ number: draft.number, day: today, due: due.due_date }));
  return { issue_date: today, ...due };
}

/** Services under reverse charge are declared in the month of the work, unless that is locked. */
function suppliedOn(context: Context, { service_end }: Invoice, { vat }: Body, issueDate: Day): Day | null {
  if (!service_end || !vat.some(({ category }) => category === 'AE')) return null;
  const day = latest(service_end, firstOpenDay(context));
  return day < issueDate ? day : null;
}

interface Issuing {
  /** For its history. */
  readonly origin?: string;
  /** Whether findings refuse it. By default, as the company's setting says. */
  readonly strict?: boolean | undefined;
  /** Where the caller has just gathered them. */
  readonly findings?: readonly Finding[];
  readonly isDryRun?: boolean | undefined;
}

/** Makes a draft final: it freezes the parties, the terms, the language, the tax rates and the exchange rate. */
export async function makeFinal(
  context: Context,
  draft: Invoice,
  { origin = '', strict, findings }: Issuing = {},
): Promise<Invoice> {
  const [found] = await together([
    findings ?? findingsOfInvoice(context, draft),
    bodyOf(context, 'invoice', draft.id),
    context.store.get('currencies', draft.currency_id),
    readAhead(context, draft.agreement_id),
    payeeOf(context),
  ]);
  await passFindings(context, draft, found, strict);
  const priced = await reprice(context, draft, 'issue');
  const drafted = draft.deducted_minor > 0 ? await linesOf(context, 'invoice', draft.id) : [];
  const language = await languageOfInvoice(context, draft);
  const dates = await datesInOrder(context, draft);
  let invoice = await context.store.update('invoices', draft, {
    ...dates,
    ...(await numberAtIssue(context, 'invoice', draft, dates.issue_date ?? draft.issue_date)),
    ...amountsOf(priced),
    ...termsToday(context, language),
    ...basisToday(context),
    supplied_on: suppliedOn(context, draft, priced, dates.issue_date ?? draft.issue_date),
    language,
    stage: InvoiceStatus.sent,
  });
  await replaceBody(context, 'invoice', invoice, priced);
  await freezeParties(context, 'invoice', invoice);
  await recordEvent(context, invoice, 'issued', origin);
  if (invoice.kind === 'deposit') await followDeposits(context, invoice.agreement_id);
  else await followChange(context, invoice, drafted, priced.lines);
  if (invoice.total_minor === 0) invoice = await settle(context, invoice.id);
  return invoice;
}

/** Makes it final, and says if its customer has credit that could pay it. */
export async function issue(context: Context, draft: Invoice, issuing: Issuing = {}): Promise<Invoice> {
  const invoice = await makeFinal(context, draft, issuing);
  await noteCredit(context, invoice, issuing.isDryRun);
  return invoice;
}
