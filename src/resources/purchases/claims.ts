import type { Claim, ClaimRow } from '../../api/areas/purchases/claims.ts';
import type { Option } from '../../api/core/shapes.ts';
import { siteMap } from '../../api/site-map.ts';
import { commonText } from '../../i18n/core/common.ts';
import { claimRuleText, claimText as words } from '../../i18n/purchases/claims.ts';
import { absenceText } from '../../i18n/work/absences.ts';
import { roundTripText } from '../../i18n/work/round-trip.ts';
import { timesheetText } from '../../i18n/work/timesheets.ts';
import type { Cell, Choice } from '../core/cell.ts';
import { cell } from '../core/cell.ts';
import {
  dateColumn,
  dayColumn,
  moneyColumn,
  optionColumn,
  statusColumn,
  textColumn,
  unsorted,
  yesOrNo,
} from '../core/columns.ts';
import {
  accountField,
  asFilter,
  categoryField,
  chosen,
  consultantField,
  dateField,
  idColumn,
  paymentMethodField,
  stampColumns,
} from '../core/common.ts';
import type { Field, Values } from '../core/field.ts';
import { linksTo } from '../core/overview.ts';
import type { Action, Resource } from '../core/resource.ts';
import { consultantLinks } from '../work/consultant-links.ts';

const statuses: readonly Choice[] = [
  { value: 'draft', name: 'draft', label: commonText.draft, tone: 'neutral' },
  { value: 'submitted', name: 'submitted', label: words.submitted, tone: 'warning' },
  { value: 'approved', name: 'approved', label: words.approved, tone: 'info' },
  { value: 'paid', name: 'paid', label: words.paid, tone: 'success' },
];

const returned: Choice = { value: 'draft', name: 'draft', label: words.returned, tone: 'danger' };

export function claimStatusOf({ status, returnReason }: ClaimRow): Cell {
  return cell.choice(returnReason ? [returned] : statuses, status);
}

const agreementField: Field = {
  name: 'agreement',
  label: commonText.agreement,
  kind: 'reference',
  hint: words.agreementHint,
  options: () => ({ endpoint: 'claims.agreementOptions' }),
  detailOf: (option: Option & { customer?: Option }) => option.customer?.label ?? null,
};

const isSpent = ({ km }: Values): boolean => !km;

/** Kilometres set the amount anew. */
const ofExpense = {
  kind: 'decimal',
  visible: isSpent,
  notDuplicated: (original: Values) => !isSpent(original),
} as const;

const actions: readonly Action<ClaimRow>[] = [
  {
    name: 'submit',
    key: 'S',
    label: words.submit,
    endpoint: 'claims.submit',
    done: words.submittedDone,
    answers: 'record',
    example: 'claim submit 1',
    unavailable: ({ status }) => (status === 'draft' ? undefined : claimRuleText.alreadySubmitted),
  },
  {
    name: 'approve',
    key: 'a',
    label: words.approve,
    endpoint: 'claims.approve',
    done: words.approvedDone,
    answers: 'record',
    example: 'claim approve 1',
    unavailable: ({ bookedOn }) => (bookedOn ? claimRuleText.alreadyApproved : undefined),
  },
  {
    name: 'return',
    key: 'R',
    label: words.return,
    endpoint: 'claims.return',
    fields: [{ name: 'reason', label: absenceText.reason, kind: 'text' }],
    done: words.returnedDone,
    answers: 'record',
    example: "claim return 1 --reason 'The receipt is unreadable'",
    unavailable: ({ status, paidOn }) => {
      if (paidOn) return claimRuleText.alreadyPaid({ day: paidOn });
      return status === 'draft' ? claimRuleText.notSubmitted : undefined;
    },
  },
  {
    name: 'pay',
    key: 'p',
    label: words.pay,
    summary: words.paySummary,
    endpoint: 'claims.pay',
    fields: [
      dateField,
      accountField,
      paymentMethodField,
      { name: 'reference', label: commonText.reference, kind: 'text' },
    ],
    done: words.paidDone,
    answers: 'record',
    example: 'claim pay 1 --date 2026-12-01',
    unavailable: ({ bookedOn, paidOn }) => {
      if (paidOn) return claimRuleText.alreadyPaid({ day: paidOn });
      return bookedOn ? undefined : claimRuleText.notApproved;
    },
  },
];

export const claims: Resource<ClaimRow> = {
  noun: 'claim',
  area: 'claims',
  labels: words.labels,
  route: siteMap.claims.route,
  columns: [
    idColumn,
    dateColumn,
    optionColumn('consultant', commonText.consultant, 1),
    textColumn('description', commonText.description, 2),
    moneyColumn('amount', commonText.amount),
    { ...statusColumn(statuses), cell: claimStatusOf },
    optionColumn('agreement', commonText.agreement, 3),
    {
      key: 'rebill',
      label: words.rebill,
      priority: 3,
      cell: (row) => cell.choice(yesOrNo('info'), Number(row.rebill)),
    },
    { key: 'vat', label: words.vat, priority: 4, cell: (row) => cell.money(row.vat, row.currency) },
    { key: 'km', label: words.km, priority: 5, cell: (row) => (row.km === null ? null : cell.number(row.km)) },
    unsorted(optionColumn('category', commonText.category, 5)),
    unsorted(dayColumn('paidOn', words.paidOn, 5)),
    unsorted(textColumn('returnReason', roundTripText.returnReason, 5)),
    ...stampColumns,
    { key: 'file', label: words.receipt, priority: 'pipe', cell: (row) => row.attachment },
  ],
  statuses,
  ranges: true,
  filters: [
    { name: 'month', label: commonText.month, kind: 'month' },
    asFilter(consultantField),
    asFilter({ ...agreementField, hint: undefined }),
  ],
  instantSearch: true,
  fields: [
    { ...consultantField, hint: timesheetText.consultantHint, needs: 'claimsOfOthers' },
    dateField,
    { name: 'description', label: commonText.description, kind: 'text' },
    { name: 'amount', label: commonText.amount, hint: words.amountHint, ...ofExpense },
    { name: 'vat', label: words.vat, hint: words.vatHint, ...ofExpense },
    { name: 'attachment', flag: 'attach', label: words.receipt, kind: 'attachment', notDuplicated: true },
    { name: 'km', label: words.km, kind: 'decimal', hint: words.kmHint },
    agreementField,
    {
      name: 'rebill',
      label: words.rebill,
      kind: 'switch',
      hint: words.rebillHint,
      visible: (values) => chosen(values, 'agreement') !== undefined,
    },
    { ...asFilter(categoryField('debit')), needs: 'categories.options', notDuplicated: true },
  ],
  actions,
  links: ({ consultant, agreement, invoice, payment }: Claim) => [
    ...consultantLinks(consultant),
    ...linksTo('agreement', agreement),
    ...linksTo('invoice', invoice),
    ...linksTo('expense', payment),
  ],
  example: '--consultant ines --date 2026-11-17 --description Lunch --amount 55 --vat 5 --attach receipt.pdf',
  nameOf: ({ consultant, date, description }) => `${consultant.label} ${date} ${description}`.trim(),
  locked: ({ bookedOn }, verb) => (bookedOn && verb === 'delete' ? claimRuleText.locked : undefined),
};
