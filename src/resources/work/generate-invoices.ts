import type { EndpointName } from '../../api/index.ts';
import { commonText } from '../../i18n/core/common.ts';
import { dateField } from '../core/common.ts';
import type { Action } from '../core/resource.ts';

interface Billable {
  readonly number: string;
  readonly invoiceGenerated: boolean;
}

/** The one-time billing of an agreement or a timesheet. */
export function generateInvoices(endpoint: EndpointName, example: string): Action<Billable> {
  return {
    name: 'generate-invoices',
    key: 'i',
    label: commonText.generateInvoices,
    endpoint,
    fields: [dateField],
    confirm: commonText.confirmGenerate,
    done: commonText.invoicesGenerated,
    answers: { noun: 'invoice', list: 'invoices' },
    example,
    unavailable: (row) => (row.invoiceGenerated ? commonText.alreadyInvoiced({ number: row.number }) : undefined),
  };
}
