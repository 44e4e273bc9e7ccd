import type { PaymentRun, RunRow } from '../../api/areas/purchases/runs.ts';
import { siteMap } from '../../api/site-map.ts';
import { commonText } from '../../i18n/core/common.ts';
import { billText } from '../../i18n/purchases/bills.ts';
import { runRuleText, runText as words } from '../../i18n/purchases/runs.ts';
import { type Text, verbatim } from '../../i18n/text.ts';
import type { Choice } from '../core/cell.ts';
import { cell } from '../core/cell.ts';
import { dateColumn, moneyColumn, optionColumn, statusColumn, textColumn, unsorted, yesOrNo } from '../core/columns.ts';
import { accountField, asFilter, idColumn, stampColumns } from '../core/common.ts';
import type { Field } from '../core/field.ts';
import type { PageTable } from '../core/overview.ts';
import { figure, linksTo, tableOf } from '../core/overview.ts';
import type { Resource } from '../core/resource.ts';

const statuses: readonly Choice[] = [
  { value: 'open', name: 'open', label: words.open, tone: 'warning' },
  { value: 'paid', name: 'paid', label: words.paid, tone: 'success' },
  { value: 'cancelled', name: 'cancelled', label: words.cancelled, tone: 'neutral' },
];

/** A run is made once and never edited, so these are asked by its own command and key. */
export const runFields: readonly Field[] = [
  { name: 'dueBy', label: words.dueBy, kind: 'day', edge: 'end', hint: words.dueByHint },
  { name: 'date', label: commonText.date, kind: 'day', hint: words.dateHint },
  { ...asFilter(accountField), hint: words.accountHint },
];

export function transfersTable({ transfers, currency }: PaymentRun): PageTable {
  return tableOf(words.transfers, transfers, [
    [verbatim('#'), 2, ({ transfer }) => cell.id(transfer)],
    [billText.payee, 1, ({ name }) => name],
    [words.pays, 1, ({ label }) => label],
    [billText.iban, 3, ({ iban }) => iban],
    [commonText.amount, 1, ({ amount }) => cell.money(amount, currency)],
    [words.paid, 2, ({ booked }) => cell.choice(yesOrNo('success'), Number(booked))],
  ]);
}

function whyClosed({ status }: RunRow): Text | undefined {
  if (status === 'open') return undefined;
  return status === 'paid' ? runRuleText.isPaid : runRuleText.isCancelled;
}

export const paymentRuns: Resource<RunRow> = {
  noun: 'payment-run',
  area: 'paymentRuns',
  labels: words.labels,
  route: siteMap.paymentRuns.route,
  columns: [
    idColumn,
    textColumn('reference', commonText.reference, 1),
    dateColumn,
    moneyColumn('total', commonText.total),
    unsorted(statusColumn(statuses)),
    unsorted({ ...moneyColumn('pending', words.pending), priority: 3 }),
    unsorted(optionColumn('account', commonText.account, 3)),
    ...stampColumns,
  ],
  statuses,
  ranges: true,
  instantSearch: true,
  empty: words.empty,
  fields: [],
  actions: [
    {
      name: 'export',
      key: 'x',
      label: words.export,
      endpoint: 'paymentRuns.export',
      done: commonText.exported,
      answers: 'file',
      example: 'payment-run export 1 --out run.xml',
      unavailable: ({ status }) => (status === 'cancelled' ? runRuleText.isCancelled : undefined),
    },
    {
      name: 'confirm',
      key: 'a',
      label: words.confirm,
      summary: words.confirmSummary,
      endpoint: 'paymentRuns.confirm',
      fields: [{ name: 'date', label: commonText.date, kind: 'day', hint: words.confirmDateHint }],
      done: words.confirmedDone,
      answers: 'record',
      example: 'payment-run confirm 1',
      unavailable: whyClosed,
    },
    {
      name: 'cancel',
      key: 'R',
      label: words.cancel,
      endpoint: 'paymentRuns.cancel',
      confirm: words.cancelQuestion,
      startsOnNo: true,
      done: words.cancelledDone,
      answers: 'record',
      example: 'payment-run cancel 1',
      unavailable: whyClosed,
    },
  ],
  links: ({ account, transfers }: PaymentRun) => [
    ...linksTo('account', account),
    ...transfers.flatMap(({ bills, name, label }) =>
      linksTo('bill', ...bills.map((value) => ({ value, label: `${label} · ${name}` }))),
    ),
  ],
  overview: async (run: PaymentRun) => ({
    heading: [run.reference, cell.choice(statuses, run.status), run.account.label],
    facts: [[commonText.date, cell.day(run.date)]],
    figures: [
      figure(commonText.total, cell.money(run.total, run.currency)),
      figure(words.pending, cell.money(run.pending, run.currency)),
    ],
    tables: [transfersTable(run)],
  }),
  page: { table: 'payment_runs', related: [] },
  example: '--out run.xml',
  nameOf: ({ reference }) => reference,
};
