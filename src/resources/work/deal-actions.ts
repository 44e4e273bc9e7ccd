import type { Agreement, AgreementRow } from '../../api/areas/work/agreements.ts';
import { addDays } from '../../domain/calendar.ts';
import { AgreementStatus } from '../../domain/statuses.ts';
import { commonText } from '../../i18n/core/common.ts';
import type { Text } from '../../i18n/text.ts';
import { agreementText } from '../../i18n/work/agreements.ts';
import { dealFieldText } from '../../i18n/work/deal-fields.ts';
import { dealRuleText } from '../../i18n/work/deal-rules.ts';
import { dealText } from '../../i18n/work/deals.ts';
import type { Choice } from '../core/cell.ts';
import type { Action } from '../core/resource.ts';

function hasNoRate({ invoiceGenerated, services = [] }: AgreementRow & Partial<Agreement>): Text | undefined {
  const [first] = services;
  if (first && services.every(({ kind }) => kind === 'fixed')) return dealRuleText.rateOfFixed({ name: first.name });
  return first && invoiceGenerated && services.every(({ invoiced }) => invoiced)
    ? dealRuleText.rateBilledWhole({ name: first.name })
    : undefined;
}

export const changeRate: Action<AgreementRow> = {
  name: 'change-rate',
  key: 'P',
  label: dealText.changeRate,
  summary: dealText.changeRateSummary,
  endpoint: 'agreements.changeRate',
  fields: [
    {
      name: 'service',
      label: dealText.service,
      kind: 'reference',
      required: true,
      prefill: 'only',
      options: ({ agreement }) => ({ endpoint: 'agreements.serviceOptions', input: { agreement } }),
    },
    { name: 'from', label: dealFieldText.from, kind: 'day', required: true, initial: (globals) => globals.today },
    { name: 'salePrice', label: agreementText.salePrice, kind: 'decimal', required: true },
    { name: 'purchasePrice', label: agreementText.purchasePrice, kind: 'decimal', hint: dealText.purchaseHint },
  ],
  initial: ({ id }) => ({ agreement: id }),
  needsWhole: true,
  unavailable: hasNoRate,
  done: dealText.rateChanged,
  answers: 'record',
  example: "agreement change-rate AGR-00001 --service 'Data engineer' --from 2027-01-01 --sale-price 700",
};

export function renew(statuses: readonly Choice[]): Action<AgreementRow> {
  return {
    name: 'renew',
    key: 'R',
    label: dealText.renew,
    summary: dealText.renewSummary,
    endpoint: 'agreements.renew',
    fields: [
      { name: 'start', label: commonText.start, kind: 'day', hint: dealText.renewStartHint },
      { name: 'end', label: commonText.end, kind: 'day', hint: dealText.renewEndHint },
      { name: 'number', label: commonText.number, kind: 'number', series: { endpoint: 'settings.agreement' } },
      { name: 'orderNumber', label: commonText.orderNumber, kind: 'text' },
      {
        name: 'status',
        label: commonText.status,
        kind: 'choice',
        choices: statuses,
        hint: dealText.renewStatusHint,
        required: true,
      },
    ],
    initial: ({ end }) => ({ start: addDays(end, 1), status: AgreementStatus.draft }),
    done: dealText.renewed,
    answers: { noun: 'agreement' },
    example: 'agreement renew AGR-00001 --order-number PO-2028 --status active',
  };
}
