import type { BillRow } from '../../api/areas/purchases/bills.ts';
import { refusalCodes } from '../../domain/platform/statuses.ts';
import { platformText } from '../../i18n/books/platform.ts';
import { refusalText } from '../../i18n/books/platform-rules.ts';
import { commonText } from '../../i18n/core/common.ts';
import { billRuleText, billText as words } from '../../i18n/purchases/bills.ts';
import { runRuleText } from '../../i18n/purchases/runs.ts';
import type { Text } from '../../i18n/text.ts';
import { absenceText } from '../../i18n/work/absences.ts';
import { accountAmountField, accountField, dateField, paymentMethodField } from '../core/common.ts';
import type { Action } from '../core/resource.ts';

function whyUnpaid({ status, number, run }: BillRow): Text | undefined {
  if (status === 'paid') return billRuleText.alreadyPaid({ number });
  if (run) return runRuleText.inRun({ id: run.value });
  return status === 'approved' ? undefined : billRuleText.notApproved({ number });
}

export const billActions: readonly Action<BillRow>[] = [
  {
    name: 'approve',
    key: 'a',
    label: words.approve,
    summary: words.approveSummary,
    endpoint: 'bills.approve',
    strictInBulk: words.strictHelp,
    findings: async ({ id }, { client }) => (await client.call('bills.get', { id })).findings,
    done: words.approvedDone,
    answers: 'record',
    example: 'bill approve 1',
    unavailable: ({ status }) =>
      status === 'approved' || status === 'paid' ? billRuleText.alreadyApproved : undefined,
  },
  {
    name: 'refuse',
    key: 'R',
    label: words.refuse,
    endpoint: 'bills.refuse',
    fields: [
      { name: 'reason', label: absenceText.reason, kind: 'text', required: true },
      {
        name: 'code',
        label: platformText.reasonCode,
        kind: 'choice',
        choices: refusalCodes.map((code) => ({ value: code, name: code, label: refusalText[code] })),
        hint: platformText.reasonCodeHint,
      },
    ],
    done: words.refusedDone,
    answers: 'record',
    example: "bill refuse 1 --reason 'One day too many'",
    unavailable: ({ status }) => (status === 'refused' ? billRuleText.alreadyRefused : undefined),
  },
  {
    name: 'pay',
    key: 'p',
    label: words.pay,
    summary: words.paySummary,
    endpoint: 'bills.pay',
    fields: [
      { name: 'amount', label: commonText.amount, kind: 'decimal', hint: words.amountHint },
      dateField,
      accountField,
      accountAmountField,
      paymentMethodField,
      { name: 'reference', label: commonText.reference, kind: 'text' },
      { name: 'payment', label: words.existingPayment, kind: 'integer', hint: words.existingPaymentHint },
    ],
    done: words.paidDone,
    answers: 'record',
    example: 'bill pay 1 --amount 5000',
    unavailable: whyUnpaid,
  },
  {
    name: 'confirm-iban',
    key: 'C',
    label: words.confirmIban,
    summary: words.confirmIbanSummary,
    endpoint: 'bills.confirmIban',
    caution: ({ iban }) => words.confirmIbanQuestion({ iban }),
    startsOnNo: true,
    done: words.ibanDone,
    answers: 'record',
    example: 'bill confirm-iban 1',
    unavailable: ({ ibanHeld }) => (ibanHeld ? undefined : billRuleText.noIbanToConfirm),
  },
  {
    name: 'apply',
    key: 'A',
    label: words.apply,
    summary: words.applySummary,
    endpoint: 'bills.apply',
    done: words.appliedDone,
    answers: 'record',
    example: 'bill apply 2',
    unavailable: ({ kind, status }) =>
      kind === 'credit' && status === 'approved' ? undefined : billRuleText.notCredit,
  },
  {
    name: 'export',
    key: 'x',
    label: words.original,
    endpoint: 'bills.export',
    done: commonText.exported,
    answers: 'file',
    example: 'bill export --month 2026-11 --out bills/',
    unavailable: ({ attachment, number }) => (attachment ? undefined : billRuleText.noFile({ number })),
  },
];
