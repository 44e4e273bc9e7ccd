import type { AgreementRow } from '../../api/areas/work/agreements.ts';
import { whyNotAnswerable, whyNotSendable } from '../../domain/sales/quote-refusals.ts';
import { type QuoteState, quoteStates } from '../../domain/sales/quote-state.ts';
import { AgreementStatus } from '../../domain/statuses.ts';
import { commonText } from '../../i18n/core/common.ts';
import { quoteRuleText } from '../../i18n/sales/quote-rules.ts';
import { quoteText as words } from '../../i18n/sales/quotes.ts';
import { type Choice, cell, type Tone } from '../core/cell.ts';
import { dayColumn, statusColumn, textColumn, unsorted } from '../core/columns.ts';
import { dateField } from '../core/common.ts';
import type { Field, Values } from '../core/field.ts';
import type { Action, Column } from '../core/resource.ts';
import { asSent } from '../mail/as-sent.ts';

const tones: Readonly<Record<QuoteState, Tone>> = {
  unsent: 'neutral',
  sent: 'info',
  expired: 'warning',
  accepted: 'success',
  declined: 'danger',
};

const states: readonly Choice[] = quoteStates.map((name) => {
  return { value: name, name, label: words.states[name], tone: tones[name] };
});

/** A person reads where the quote stands, where that says more than Draft or Closed. A program gets the status. */
export function statusWithQuote(statuses: readonly Choice[]): Column<AgreementRow> {
  return {
    ...statusColumn(statuses),
    cell: ({ status, quote }) => {
      if (quote !== 'sent' && quote !== 'expired' && quote !== 'declined') return cell.choice(statuses, status);
      const told = statuses.map((choice) => ({ ...choice, label: words.inPlaceOfStatus[quote], tone: tones[quote] }));
      return cell.choice(told, status);
    },
  };
}

export const quoteColumns: readonly Column<AgreementRow>[] = [
  { key: 'quote', label: words.quote, priority: 'pipe', cell: ({ quote }) => quote && cell.choice(states, quote) },
  unsorted(dayColumn('validUntil', words.validUntil, 5)),
  unsorted(dayColumn('sentOn', words.sentOn, 'pipe')),
  unsorted(dayColumn('acceptedOn', words.acceptedOn, 4)),
  unsorted(dayColumn('declinedOn', words.declinedOn, 'pipe')),
  unsorted(textColumn('declineReason', words.declineReason, 'pipe')),
];

export const quoteFilter: Field = { name: 'quote', label: words.quote, kind: 'choice', choices: states };

/** The copy of a quote that was answered is a new quote, with neither its status nor its order number. */
export function wasAnswered({ quote }: Values): boolean {
  return quote === 'accepted' || quote === 'declined';
}

/** A declined quote is billed in no way. */
export function unlessDeclined(action: Action<AgreementRow>): Action<AgreementRow> {
  return {
    ...action,
    unavailable: (row) =>
      row.declinedOn
        ? quoteRuleText.wasDeclined({ number: row.number, day: row.declinedOn })
        : action.unavailable?.(row),
  };
}

function isQuote({ status }: Values): boolean {
  return status === AgreementStatus.draft;
}

export const quoteFields: readonly Field[] = [
  {
    name: 'validUntil',
    label: words.validUntil,
    kind: 'day',
    hint: words.validUntilHint,
    notDuplicated: true,
    visible: isQuote,
  },
  {
    name: 'quoteText',
    label: words.text,
    kind: 'long-text',
    hint: words.textHint,
    visible: (values) => isQuote(values) || Boolean(values.quoteText),
  },
];

export const quoteActions: readonly Action<AgreementRow>[] = [
  {
    name: 'export',
    key: 'x',
    label: commonText.exportPdf,
    endpoint: 'quotes.export',
    variants: [asSent],
    done: commonText.exported,
    answers: 'file',
    example: 'agreement export AGR-00001 --out pdf/',
  },
  {
    name: 'send',
    key: 'E',
    label: words.send,
    summary: words.sendSummary,
    endpoint: 'sending.quote',
    confirm: words.confirmSend,
    caution: ({ sentOn }) => (sentOn ? words.sentBefore({ day: sentOn }) : undefined),
    addressee: ({ customer, total, currency }) => ({
      customer,
      amounts: [cell.money(total, currency)],
      desk: 'contact',
    }),
    done: words.sent,
    answers: 'record',
    example: 'agreement send AGR-00001',
    unavailable: whyNotSendable,
  },
  {
    name: 'accept',
    key: 'a',
    label: words.accept,
    summary: words.acceptSummary,
    endpoint: 'quotes.accept',
    fields: [{ name: 'orderNumber', label: commonText.orderNumber, kind: 'text' }, dateField],
    done: words.accepted,
    answers: 'record',
    example: 'agreement accept AGR-00001 --order-number PO-1234',
    unavailable: whyNotAnswerable,
    initial: ({ orderNumber }) => ({ orderNumber }),
  },
  {
    name: 'decline',
    key: 'D',
    label: words.decline,
    summary: words.declineSummary,
    endpoint: 'quotes.decline',
    fields: [{ name: 'reason', label: words.reason, kind: 'text' }, dateField],
    done: words.declined,
    answers: 'record',
    example: "agreement decline AGR-00001 --reason 'Budget frozen'",
    unavailable: whyNotAnswerable,
  },
];
