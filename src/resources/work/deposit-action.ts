import type { AgreementRow } from '../../api/areas/work/agreements.ts';
import { AgreementStatus } from '../../domain/statuses.ts';
import { depositRuleText, depositText } from '../../i18n/sales/deposits.ts';
import { invoiceText } from '../../i18n/sales/invoices.ts';
import { dateField } from '../core/common.ts';
import type { Action } from '../core/resource.ts';

export const depositAction: Action<AgreementRow> = {
  name: 'deposit',
  key: '%',
  label: depositText.take,
  summary: depositText.summary,
  endpoint: 'agreements.deposit',
  fields: [
    { name: 'percent', label: depositText.percent, kind: 'decimal', percent: {}, hint: depositText.percentHint },
    { name: 'amount', label: depositText.amount, kind: 'decimal', hint: depositText.amountHint },
    dateField,
    { name: 'duedate', flag: 'due-date', label: invoiceText.dueDate, kind: 'day', hint: depositText.dueHint },
  ],
  done: depositText.drafted,
  answers: { noun: 'invoice' },
  example: 'agreement deposit AGR-00001 --percent 30',
  unavailable: (row) => (row.status === AgreementStatus.closed ? depositRuleText.closed(row) : undefined),
};
