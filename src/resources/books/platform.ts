import type { PlatformExchange, PlatformSettings } from '../../api/areas/books/platform.ts';
import { siteMap } from '../../api/site-map.ts';
import { oneLine } from '../../domain/plain-text.ts';
import { exchangeKinds, exchangeStatuses } from '../../domain/platform/statuses.ts';
import { platformText as words } from '../../i18n/books/platform.ts';
import { platformRuleText } from '../../i18n/books/platform-rules.ts';
import { commonText } from '../../i18n/core/common.ts';
import { mailText } from '../../i18n/mail/mail.ts';
import { type Text, verbatim } from '../../i18n/text.ts';
import type { Choice, Formats } from '../core/cell.ts';
import { cell, showInstant } from '../core/cell.ts';
import { statusColumn, textColumn } from '../core/columns.ts';
import { idColumn } from '../core/common.ts';
import { linksTo } from '../core/overview.ts';
import type { Resource } from '../core/resource.ts';

const tones = {
  waiting: 'warning',
  sent: 'info',
  done: 'success',
  failed: 'danger',
  dropped: 'neutral',
  cancelled: 'neutral',
} as const;

const statuses: readonly Choice[] = exchangeStatuses.map((name) => ({
  value: name,
  name,
  label: words.statuses[name],
  tone: tones[name],
}));

const directions: readonly Choice[] = (['in', 'out'] as const).map((name) => ({
  value: name,
  name,
  label: words[name],
}));

const kinds: readonly Choice[] = exchangeKinds.map((name) => ({ value: name, name, label: words.kinds[name] }));

export const exchanges: Resource<PlatformExchange> = {
  noun: 'platform',
  area: 'platform',
  labels: { one: words.one, many: words.many, create: words.one, edit: words.one },
  route: siteMap.platform.route,
  columns: [
    idColumn,
    { key: 'direction', label: words.direction, priority: 1, cell: (row) => cell.choice(directions, row.direction) },
    {
      key: 'kind',
      label: commonText.type,
      sort: 'kind',
      priority: 1,
      cell: ({ kind, label }) => cell.labelled(label ? verbatim(label) : words.kinds[kind], kind),
    },
    textColumn('about', words.about, 1),
    { ...statusColumn(statuses), label: words.state },
    { key: 'created', label: commonText.date, sort: 'created', priority: 4, cell: (row) => cell.instant(row.created) },
    { key: 'reason', label: commonText.description, priority: 2, cell: (row) => row.reason },
    { key: 'bytes', label: words.bytes, priority: 4, cell: ({ file }) => file && cell.number(file.size) },
    { key: 'code', label: words.code, priority: 'pipe', cell: ({ code }) => code?.toString() ?? null },
    { key: 'sha256', label: verbatim('SHA-256'), priority: 'pipe', cell: ({ file }) => file?.sha256 ?? null },
    { key: 'flowId', label: words.flowId, priority: 'pipe', cell: (row) => row.flowId },
    { key: 'trackingId', label: words.trackingId, priority: 'pipe', cell: (row) => row.trackingId },
    { key: 'attempts', label: mailText.attempts, priority: 'pipe', cell: (row) => cell.number(row.attempts) },
  ],
  statuses,
  filters: [
    { name: 'direction', label: words.direction, kind: 'choice', choices: directions },
    { name: 'kind', label: commonText.type, kind: 'choice', choices: kinds },
    {
      name: 'invoice',
      label: commonText.invoice,
      kind: 'reference',
      options: () => ({ endpoint: 'invoices.options' }),
    },
  ],
  instantSearch: true,
  empty: words.empty,
  fields: [],
  actions: [
    {
      name: 'export',
      key: 'x',
      label: words.export,
      endpoint: 'platform.export',
      done: commonText.exported,
      answers: 'file',
      example: 'platform export 1 --out out/',
      unavailable: ({ file }) => (file ? undefined : platformRuleText.nothingKept),
    },
    {
      name: 'retry',
      key: 'i',
      label: words.retry,
      endpoint: 'platform.retry',
      done: words.retried,
      answers: 'record',
      example: 'platform retry 7',
      unavailable: ({ status }) =>
        ['waiting', 'failed', 'cancelled'].includes(status) ? undefined : platformRuleText.notFailed,
    },
    {
      name: 'cancel',
      key: 'C',
      label: words.cancel,
      endpoint: 'platform.cancel',
      confirm: words.confirmCancel,
      destructive: true,
      done: words.wasCancelled,
      answers: 'record',
      example: 'platform cancel 7',
      unavailable: ({ status }) => (status === 'sent' || status === 'done' ? platformRuleText.tooLate : undefined),
    },
  ],
  links: ({ invoice, creditNote, bill }) => [
    ...linksTo('credit-note', creditNote),
    ...linksTo('invoice', invoice),
    ...linksTo('bill', bill),
  ],
  example: '',
  nameOf: (row) => row.about,
};

export function connectionFacts(settings: PlatformSettings, formats: Formats): (readonly [Text, string])[] {
  const { syncedAt, headerNames } = settings;
  const facts: (readonly [Text, string])[] = [
    [words.flowUrl, settings.flowUrl],
    [words.tokenUrl, settings.tokenUrl],
    [words.directoryUrl, settings.directoryUrl],
    [words.clientId, settings.clientId],
    [words.scope, settings.scope],
    [words.headers, headerNames.join(', ')],
    [words.syncedAt, syncedAt === null ? '' : showInstant(syncedAt, formats)],
    [words.lastFailure, settings.failure ?? ''],
  ];
  return facts.filter(([, value]) => value !== '').map(([label, value]) => [label, oneLine(value)]);
}
