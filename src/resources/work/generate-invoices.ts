import type { EndpointName } from '../../api/index.ts';
import { pageText } from '../../i18n/console/pages.ts';
import { commonText } from '../../i18n/core/common.ts';
import { billingText } from '../../i18n/sales/billing.ts';
import { invoiceRuleText } from '../../i18n/sales/invoice-rules.ts';
import type { Text } from '../../i18n/text.ts';
import { dateField } from '../core/common.ts';
import type { Action } from '../core/resource.ts';

interface Billable {
  readonly number: string;
  readonly invoiceGenerated: boolean;
  /** These are in the whole record only. */
  readonly billable?: boolean;
  readonly services?: readonly { readonly kind: string; readonly invoiced: boolean }[];
}

function whyNot({ number, invoiceGenerated, billable, services = [] }: Billable): Text | undefined {
  if (invoiceGenerated) return commonText.alreadyInvoiced({ number });
  if (billable !== false) return undefined;
  const billed = services.filter(({ invoiced }) => invoiced);
  if (billed.length === 0) return billingText.nothingSold({ number });
  return (billed.some(({ kind }) => kind === 'time') ? invoiceRuleText.billedByTimesheets : commonText.alreadyInvoiced)(
    { number },
  );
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
    caution: ({ services }) => (services ? pageText.billsAll : undefined),
    needsWhole: true,
    unavailable: whyNot,
  };
}
