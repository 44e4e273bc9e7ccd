import { daysBetween } from '../../../domain/calendar.ts';
import { formatDay, formatMoney, formatPercent } from '../../../domain/display.ts';
import { currencyFor, dateFormatFor } from '../../../domain/documents/other-language.ts';
import { spacedIban } from '../../../domain/identifiers.ts';
import { limits } from '../../../domain/limits.ts';
import { type Decimal, type Minor, toFixed } from '../../../domain/money.ts';
import { nextReminder, type ReminderStep, reminderSteps } from '../../../domain/sales/reminder-steps.ts';
import { customerReminderText as words } from '../../../i18n/sales/customer-reminders.ts';
import type { InvoiceEvent } from '../../../i18n/sales/invoice-history.ts';
import { translator } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import type { Fate, Letter, LetterKind } from '../../core/letter.ts';
import { customerAddressee } from '../../mail/queue/addressees.ts';
import { enqueue } from '../../mail/queue/enqueue.ts';
import { markCancelled } from '../../mail/queue/outcomes.ts';
import { heldBack } from '../../mail/queue/standing.ts';
import { languageOf } from '../../reference/contacts/language.ts';
import { payeeOf } from '../../reference/contacts/party.ts';
import { defaultCurrency, formatOf } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import { creditIn, creditsOf } from '../credit/available.ts';
import { invoiceDocument } from '../invoices/document.ts';
import { recordEvent } from '../invoices/history.ts';
import { type Claim, type Claimed, claimsOn, overdueInvoicesOf, totalsOf } from './claims.ts';
import { eventOfStep, pastReminders } from './history.ts';

type Kind = `customer-reminder-${ReminderStep}`;

/** What the queue keeps of a reminder, as JSON. Its figures are worked out when it leaves. */
export interface Order {
  readonly step: ReminderStep;
  readonly isForced: boolean;
  readonly rate: Decimal | null;
  readonly invoiceIds: readonly number[];
}

const kinds = reminderSteps.map((step): Kind => `customer-reminder-${step}`);

/** Answers the id of the mail. A customer never has two waiting: one that may be on its way stands, and any other gives way. */
export async function queueCustomerReminder(
  context: Context,
  customer: Row<'contacts'>,
  order: Order,
  recipient: string,
): Promise<number> {
  const kind: Kind = `customer-reminder-${order.step}`;
  const about = customer.number;
  const theirs = context.store
    .from('mails')
    .selectAll()
    .where('kind', 'in', kinds)
    .where('record_id', '=', customer.id);
  const waiting = await theirs.where('status', '=', 'queued').executeTakeFirst();
  if (waiting && heldBack(context, waiting)) return waiting.id;
  if (waiting && (waiting.kind !== kind || waiting.about !== about))
    await markCancelled(context, waiting, words.overtaken);
  return enqueue(context, { kind, recordId: customer.id, about, recipient, detail: JSON.stringify(order) });
}

async function stillOverdue(context: Context, mail: Row<'mails'>, { invoiceIds }: Order): Promise<Row<'invoices'>[]> {
  return (await overdueInvoicesOf(context, mail.record_id)).filter(({ id }) => invoiceIds.includes(id));
}

async function figuresOf(
  context: Context,
  customer: Row<'contacts'>,
  claims: readonly Claim[],
  rate: Decimal | null,
): Promise<Omit<Letter<Kind>['values'], 'name'>> {
  const { company, today } = context;
  const languages = { reader: languageOf(context, customer), company: company.language };
  const t = translator(languages.reader);
  const day = (value: string): string => formatDay(value, dateFormatFor(languages, company.date_format));
  const money = (minor: Minor, currency: Row<'currencies'>): string =>
    formatMoney(toFixed(minor, currency.decimals), currencyFor(languages, formatOf(currency)));
  const totals = totalsOf(claims);
  const added = (part: (total: Claimed) => Minor): string =>
    totals.flatMap((total) => (part(total) > 0 ? money(part(total), total.currency) : [])).join(' + ');
  const lines = claims.map(({ invoice, currency, dueMinor, interestMinor }) => {
    const line = words.line({
      number: invoice.number,
      date: day(invoice.issue_date),
      dueDate: day(invoice.due_date),
      amount: money(dueMinor, currency),
      count: daysBetween(invoice.due_date, today),
    });
    return `• ${t(interestMinor > 0 ? words.lineInterest({ line, interest: money(interestMinor, currency) }) : line)}`;
  });
  const credits = await creditsOf(context, customer.id);
  const figures = currencyFor(languages, formatOf(await defaultCurrency(context)));
  const interest = added(({ interestMinor }) => interestMinor);
  return {
    customer: customer.name,
    invoices: lines.join('\n'),
    amountDue: added(({ dueMinor }) => dueMinor),
    rate: rate && interest ? formatPercent(rate, figures, company.percent_position) : '',
    interest,
    fees: added(({ feeMinor }) => feeMinor),
    totalClaimed: rate ? added(({ dueMinor, interestMinor, feeMinor }) => dueMinor + interestMinor + feeMinor) : '',
    credit: added(({ currency }) => creditIn(credits, currency.id)),
    iban: spacedIban((await payeeOf(context)).iban),
  };
}

export const customerReminderLetter: LetterKind<Kind> = {
  async compose(context, mail) {
    const { store, today, company } = context;
    const order: Order = JSON.parse(mail.detail);
    const invoices = await stillOverdue(context, mail, order);
    if (invoices.length === 0) return { obsolete: words.settled };
    const terms = { today, intervalDays: company.reminder_days, forced: order.isForced ? order.step : undefined };
    if (nextReminder(await pastReminders(context, invoices), terms).notBefore) return { obsolete: words.overtaken };
    const customer = await store.get('contacts', mail.record_id);
    const { name, ...to } = await customerAddressee(context, customer.id);
    const figures = await figuresOf(context, customer, await claimsOn(context, invoices, order.rate), order.rate);
    const copies = invoices
      .slice(0, limits.copiesPerReminder)
      .map(async (invoice) => ({ invoice: await invoiceDocument(context, invoice), format: 'pdf' as const }));
    return { ...to, values: { name, ...figures }, attachments: await Promise.all(copies) };
  },
  async record(context, mail, fate) {
    const order: Order = JSON.parse(mail.detail);
    const events: Record<Fate, InvoiceEvent> = {
      sent: eventOfStep[order.step],
      failed: 'mail-failed',
      unconfirmed: 'mail-unconfirmed',
      'left-unconfirmed': 'reminder-unconfirmed',
    };
    for (const invoice of await stillOverdue(context, mail, order))
      await recordEvent(context, invoice, events[fate], mail.recipient);
  },
};
