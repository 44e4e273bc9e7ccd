import type { Bill } from '../../../api/areas/books/month.ts';
import type { Parsed } from '../../../api/index.ts';
import { DOUBTFUL } from '../../../domain/findings/finding.ts';
import { toMajor } from '../../../domain/money.ts';
import { InvoiceStatus, openStages } from '../../../domain/sales/invoice-status.ts';
import { monthText } from '../../../i18n/books/month.ts';
import { strictText } from '../../../i18n/sales/findings.ts';
import type { Context } from '../../core/context.ts';
import type { Steps } from '../../core/handler.ts';
import { optionOf, toOption } from '../../core/record-options.ts';
import { demandPermission, failureFor } from '../../core/staging.ts';
import { mailsAbout } from '../../mail/queue/enqueue.ts';
import { checkMailConfigured } from '../../mail/settings/outlet.ts';
import { followAgreement } from '../../sales/findings/follow-agreement.ts';
import { findingsOfInvoice, presentFindings, warnOf } from '../../sales/findings/report.ts';
import { isStrict } from '../../sales/findings/strict.ts';
import { issue } from '../../sales/invoices/issue.ts';
import { queueInvoiceMail } from '../../sales/invoices/letter.ts';
import type { Row } from '../../tables.ts';
import { awaitsTransmission, mailIfAbroad, queueInvoice } from '../platform/queue.ts';
import { connectedSettings } from '../platform/settings.ts';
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
  readonly exchangeId?: number | undefined;
}

/** The batch does nothing that its user could not do one invoice at a time. */
async function checkAllowed(context: Context, request: Request): Promise<void> {
  await demandPermission(context, 'timesheets.generateInvoices');
  if (request.issue || request.transmit) await demandPermission(context, 'invoices.markSent');
  if (request.transmit) {
    await demandPermission(context, 'platform.transmitInvoice');
    await connectedSettings(context);
  }
  if (!request.send) return;
  await demandPermission(context, 'sending.invoice');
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

function isToTransmit(invoice: Row<'invoices'>): boolean {
  const stands = invoice.stage !== InvoiceStatus.draft && invoice.stage !== InvoiceStatus.cancelled;
  return stands && !invoice.imported && (awaitsTransmission(invoice) || invoice.platform_status === 'waiting');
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

  const isIssuing = Boolean(request.issue || request.send || request.transmit);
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
  const exchange = request.transmit && isToTransmit(invoice) ? await queueInvoice(context, invoice) : undefined;
  if (exchange) steps.push('transmitted');
  const isMailed = request.send && (await awaitsMail(context, invoice));
  const mailId = isMailed
    ? await queueInvoiceMail(context, invoice)
    : exchange && (await mailIfAbroad(context, exchange));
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
    exchangeId: exchange?.id,
  };
}

export async function billMonth(steps: Steps, request: Request): Promise<{ rows: Bill[] }> {
  const candidates = await steps.read(async (context) => {
    await checkAllowed(context, request);
    const lots = await lotsOf(context, request);
    if (lots.some((lot) => lot.some(({ kind }) => kind === 'fixed' || kind === 'recurring')))
      await demandPermission(context, 'agreements.generateInvoices');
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
  const exchangeIds = request.dryRun ? [] : outcomes.flatMap(({ exchangeId }) => exchangeId ?? []);
  const problems =
    exchangeIds.length > 0 ? await (await import('../platform/hand-over.ts')).handOver(steps, exchangeIds) : undefined;
  const rows = outcomes.map(({ bill, mailId = 0, exchangeId = 0 }) => {
    const problem = problems?.get(exchangeId);
    const failed = { sent: failures.get(mailId), transmitted: problem && failureFor(steps.exchange.t, problem) };
    const done = bill.steps.filter((step) => !((step === 'sent' || step === 'transmitted') && failed[step]));
    return { ...bill, steps: done, error: failed.transmitted ?? failed.sent ?? bill.error };
  });
  const { notices, t } = steps.exchange;
  const isHeld = notices.some(({ code }) => code === 'not-signed');
  if (rows.every((row) => row.steps.length === 0 && !row.error))
    notices.unshift({ code: 'unchanged', message: t(isHeld ? monthText.nothingYet : monthText.nothingToBill) });
  return { rows };
}
