import type { CreditNoteRow } from '../../api/areas/sales/credit-notes.ts';
import { siteMap } from '../../api/site-map.ts';
import { commonText } from '../../i18n/core/common.ts';
import { creditNoteText as words } from '../../i18n/sales/credit-notes.ts';
import { invoiceText } from '../../i18n/sales/invoices.ts';
import { dateColumn, moneyColumn, optionColumn, textColumn, unsorted } from '../core/columns.ts';
import { asFilter, chosen, customerField, idColumn } from '../core/common.ts';
import { linksTo } from '../core/overview.ts';
import type { Resource } from '../core/resource.ts';
import { asSent } from '../mail/as-sent.ts';
import { creditNoteMailActions } from '../mail/mail-actions.ts';
import { asEInvoice } from './export-format.ts';
import { platformColumn, transmit } from './platform-status.ts';

export const creditNotes: Resource<CreditNoteRow> = {
  noun: 'credit-note',
  area: 'creditNotes',
  labels: words.labels,
  route: siteMap.creditNotes.route,
  columns: [
    idColumn,
    textColumn('number', commonText.number, 1),
    optionColumn('invoice', commonText.invoice, 2),
    optionColumn('customer', commonText.customer, 1),
    moneyColumn('total', invoiceText.amount),
    dateColumn,
    unsorted(textColumn('reason', words.reason, 3)),
    unsorted(optionColumn('currency', commonText.currency, 'pipe')),
    platformColumn,
  ],
  ranges: true,
  filters: [
    asFilter(customerField),
    {
      name: 'invoice',
      label: commonText.invoice,
      kind: 'reference',
      options: (values) => ({ endpoint: 'invoices.options', input: { customer: chosen(values, 'customer') } }),
    },
  ],
  instantSearch: true,
  empty: words.noCreditNote,
  fields: [],
  actions: [
    {
      name: 'export',
      key: 'x',
      label: commonText.exportPdf,
      endpoint: 'creditNotes.export',
      variants: [asEInvoice, asSent],
      done: commonText.exported,
      answers: 'file',
      example: 'credit-note export 1 --out pdf/',
    },
    ...creditNoteMailActions,
    { ...transmit, endpoint: 'platform.transmitCreditNote', example: 'credit-note transmit 1' },
  ],
  links: ({ invoice, customer }) => [...linksTo('invoice', invoice), ...linksTo('customer', customer)],
  example: '',
  nameOf: (row) => row.number,
};
