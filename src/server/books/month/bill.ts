import type { Bill } from '../../../api/areas/books/month.ts';
import type { EndpointName, Parsed } from '../../../api/index.ts';
import { loadEndpoint } from '../../../api/index.ts';
import { DOUBTFUL } from '../../../domain/findings/finding.ts';
import { toMajor } from '../../../domain/money.ts';
import { forbidden } from '../../../domain/problem.ts';
import { InvoiceStatus, openStages } from '../../../domain/sales/invoice-status.ts';
import { monthText } from '../../../i18n/books/month.ts';
import { sessionText } from '../../../i18n/people/session.ts';
import { strictText } from '../../../i18n/sales/findings.ts';
import type { Context } from '../../core/context.ts';
import type { Steps } from '../../core/handler.ts';
import { optionOf, toOption } from '../../core/lookup.ts';
import { mailsAbout } from '../../mail/queue/enqueue.ts';
import { checkMailConfigured } from '../../mail/settings/outlet.ts';
import { followAgreement } from '../../sales/findings/follow-agreement.ts';
import { findingsOfInvoice, presentFindings, warnOf } from '../../sales/findings/report.ts';
import { isStrict } from '../../sales/findings/strict.ts';
import { issue } from '../../sales/invoices/issue.ts';
import { queueInvoiceMail } from '../../sales/invoices/letter.ts';
import type { Row } from '../../tables.ts';
import { deliveryFailures, failureOf, foreseenFailure, writeOrRehearse } from './attempts.ts';
import { draftOf, invoiceLot, type Lot, lotsOf } from './lots.ts';

type Request = Parsed<'month.bill'>;

const ORIGIN = 'month-end';

interface Candidate {
  readonly lot: Lot;
  readonly untouched: Bill;
}

interface Outcome {
  readonly bill: Bill;
  readonly mailId?: number | undefined;
}

/** The batch does nothing that its user could not do one invoice at a time. */
async function checkMay(context: Context, name: EndpointName): Promise<void> {
  if (!(await context.may(name)))
    throw forbidden(sessionText.lacksPermission({ route: (await loadEndpoint(name)).route }));
}

async function checkAllowed(context: Context, request: Request): Promise<void> {
  await checkMay(context, 'timesheets.generateInvoices');
  if (request.issue) await checkMay(context, 'invoices.markSent');
  if (!request.send) return;
  await checkMay(context, 'sending.invoice');
  await checkMailConfigured(context);
}

async function candidateOf(context: Context, lot: Lot): Promise<Candidate> {
  const [{ agreement, timesheet }] = lot;
  const names = {
    timesheet: timesheet && lot.length === 1 ? toOption('timesheets', timesheet) : null,
    agreement: toOption('agreements', agreement),
    customer: await optionOf(context, 'contacts', agreement.customer_id),
    currency: await optionOf(context, 'currencies', agreement.currency_id),
    items: lot.map((item) => item.timesheet?.number ?? item.name),
  };
  return { lot, untouched: { ...names, invoice: null, isDraft: true, total: 0, steps: [], findings: [], error: null } };
}

/**
 * One that was marked sent by hand reached its customer some other way, and is not mailed on top of that. Nor is one
 * whose mail may have been delivered, and which a person left at that. One that deposits pay in full is mailed.
 */
async function awaitsMail(context: Context, invoice: Row<'invoices'>): Promise<boolean> {
  const events = await context.store.parts('invoice_events', 'invoice_id', invoice.id);
  const isIssuedHere = events.some(({ event, detail }) => event === 'issued' && detail === ORIGIN);
  const isOwed = openStages.includes(invoice.stage) || (invoice.total_minor === 0 && invoice.deducted_minor > 0);
  if (!isOwed || !isIssuedHere || events.some(({ event }) => event === 'mailed')) return false;
  const leftAtThat = mailsAbout(context, 'invoice', invoice.id)
    .where('status', '=', 'cancelled')
    .where('handed_over', '=', 1);
  return (await leftAtThat.select('id').executeTakeFirst()) === undefined;
}

/** A draft that the run must leave alone, as its time is not approved or not signed. */
async function leftAlone({ store }: Context, lot: Lot): Promise<Row<'invoices'> | undefined> {
  const id = draftOf(lot)?.id;
  return id === undefined ? undefined : (await store.rows('invoices', { id, stage: InvoiceStatus.draft }))[0];
}

/** Takes one invoice as far as was asked, from wherever it stands now. That is what makes a rerun safe. */
async function advance(context: Context, request: Request, { lot, untouched }: Candidate): Promise<Outcome> {
  const { store } = context;
  const made = await invoiceLot(context, lot, request);
  let invoice = made?.invoice ?? (await leftAlone(context, lot));
  if (!invoice) return { bill: untouched };
  const before = made ? made.before : invoice;
  const steps: Bill['steps'] = made?.isFilled ? [before ? 'extended' : 'created'] : [];
  let findings = await findingsOfInvoice(context, invoice);
  const followed = made?.before && (await followAgreement(context, invoice, findings));
  if (followed) [invoice, findings] = [followed, await findingsOfInvoice(context, followed)];

  const isIssuing = Boolean(request.issue || request.send);
  // The setting is about issuing. Asked for by name, it also judges a run that only drafts.
  const isHeld = findings.length > 0 && (isIssuing ? isStrict(context, request.strict) : request.strict);
  if (made && invoice.stage === InvoiceStatus.draft && isIssuing && !isHeld) {
    invoice = await issue(context, invoice, {
      origin: ORIGIN,
      strict: request.strict,
      findings,
      isDryRun: request.dryRun,
    });
    steps.push('issued');
  } else warnOf(context, findings);
  const mailId =
    request.send && (await awaitsMail(context, invoice)) ? await queueInvoiceMail(context, invoice) : undefined;
  const error = mailId && request.dryRun ? await foreseenFailure(context, mailId) : null;
  if (mailId && !error) steps.push('sent');

  const named = request.dryRun ? before : invoice;
  const total = toMajor(invoice.total_minor, (await store.get('currencies', invoice.currency_id)).decimals);
  return {
    bill: {
      ...untouched,
      invoice: named ? toOption('invoices', named) : null,
      isDraft: invoice.stage === InvoiceStatus.draft,
      total,
      steps,
      findings: presentFindings(context, findings),
      error: isHeld ? { status: 422, code: DOUBTFUL, detail: context.t(strictText.heldInRun) } : error,
    },
    mailId,
  };
}

export async function billMonth(steps: Steps, request: Request): Promise<{ rows: Bill[] }> {
  const candidates = await steps.read(async (context) => {
    await checkAllowed(context, request);
    const lots = await lotsOf(context, request);
    if (lots.some((lot) => lot.some(({ kind }) => kind === 'fixed' || kind === 'recurring')))
      await checkMay(context, 'agreements.generateInvoices');
    return Promise.all(lots.map((lot) => candidateOf(context, lot)));
  });
  const outcomes: Outcome[] = [];
  for (const candidate of candidates) {
    const attempt = writeOrRehearse(steps, request.dryRun === true, (context) => advance(context, request, candidate));
    outcomes.push(
      await attempt.catch((error: unknown) => ({ bill: { ...candidate.untouched, error: failureOf(steps, error) } })),
    );
  }

  const failures = await deliveryFailures(steps, request.dryRun ? [] : outcomes.flatMap(({ mailId }) => mailId ?? []));
  const rows = outcomes.map(({ bill, mailId }) => {
    const error = mailId && failures.get(mailId);
    return error ? { ...bill, steps: bill.steps.filter((step) => step !== 'sent'), error } : bill;
  });
  const { notices, t } = steps.exchange;
  const isHeld = notices.some(({ code }) => code === 'not-signed');
  if (rows.every((row) => row.steps.length === 0 && !row.error))
    notices.unshift({ code: 'unchanged', message: t(isHeld ? monthText.nothingYet : monthText.nothingToBill) });
  return { rows };
}
