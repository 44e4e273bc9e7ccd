import type { Mail } from '../../api/areas/mail/mails.ts';
import { siteMap } from '../../api/site-map.ts';
import { mailKinds } from '../../domain/mail/mail-kinds.ts';
import { commonText } from '../../i18n/core/common.ts';
import { mailKindText, mailText } from '../../i18n/mail/mail.ts';
import type { Text } from '../../i18n/text.ts';
import { type Choice, cell } from '../core/cell.ts';
import { statusColumn, textColumn } from '../core/columns.ts';
import { idColumn } from '../core/common.ts';
import type { Action, Resource } from '../core/resource.ts';

const statuses: readonly Choice[] = [
  { value: 'queued', name: 'queued', label: mailText.queued, tone: 'warning' },
  { value: 'sent', name: 'sent', label: mailText.sent, tone: 'success' },
  { value: 'cancelled', name: 'cancelled', label: mailText.cancelled, tone: 'neutral' },
];

const kinds: readonly Choice[] = mailKinds.map((kind) => ({ value: kind, name: kind, label: mailKindText[kind] }));

/** Programs read it as queued, which it is. */
const unconfirmed: Choice = { value: 'queued', name: 'queued', label: mailText.unconfirmed, tone: 'danger' };

function unlessQueued({ status }: Mail): Text | undefined {
  return status === 'queued' ? undefined : mailText.notQueued;
}

export const retryMail: Action<Mail> = {
  name: 'retry',
  key: 'i',
  label: mailText.retry,
  endpoint: 'mails.retry',
  caution: (mail) => (mail.unconfirmed ? mailText.confirmResend : undefined),
  done: mailText.retried,
  answers: 'record',
  example: 'mail retry 7',
  unavailable: unlessQueued,
};

export const cancelMail: Action<Mail> = {
  name: 'cancel',
  key: 'd',
  label: mailText.cancel,
  endpoint: 'mails.cancel',
  confirm: mailText.confirmCancel,
  destructive: true,
  done: mailText.wasCancelled,
  answers: 'record',
  example: 'mail cancel 7',
  unavailable: unlessQueued,
};

/** The queue. It has a command and a screen of its own, so it is not among the resources that get theirs by default. */
export const mails: Resource<Mail> = {
  noun: 'mail',
  area: 'mails',
  labels: { one: mailText.one, many: mailText.many, create: mailText.one, edit: mailText.one },
  route: siteMap.outgoingMail.route,
  columns: [
    idColumn,
    { key: 'kind', label: commonText.type, sort: 'kind', priority: 2, cell: (row) => cell.choice(kinds, row.kind) },
    textColumn('about', mailText.about, 1),
    textColumn('recipient', mailText.recipient, 1),
    { ...statusColumn(statuses), cell: (row) => cell.choice(row.unconfirmed ? [unconfirmed] : statuses, row.status) },
    { key: 'attempts', label: mailText.attempts, priority: 4, cell: (row) => cell.number(row.attempts) },
    {
      key: 'created',
      label: commonText.created,
      sort: 'created',
      priority: 4,
      cell: (row) => cell.instant(row.created),
    },
    { key: 'sentOn', label: mailText.sentOn, priority: 5, cell: (row) => cell.day(row.sentOn) },
    { key: 'reason', label: mailText.reason, priority: 3, cell: (row) => row.reason },
  ],
  statuses,
  instantSearch: true,
  empty: mailText.noMail,
  fields: [],
  actions: [retryMail, cancelMail],
  example: '',
  nameOf: (row) => `${row.about} → ${row.recipient}`,
};
