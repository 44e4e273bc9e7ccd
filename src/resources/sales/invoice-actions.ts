import type { InvoiceRow } from '../../api/areas/sales/invoices.ts';
import { InvoiceStatus } from '../../domain/sales/invoice-status.ts';
import { commonText } from '../../i18n/core/common.ts';
import { invoiceText } from '../../i18n/sales/invoices.ts';
import type { Text } from '../../i18n/text.ts';
import { joined } from '../../i18n/text.ts';
import { cell } from '../core/cell.ts';
import type { Action } from '../core/resource.ts';
import { asSent } from '../mail/as-sent.ts';
import { invoiceMailActions } from '../mail/mail-actions.ts';
import { correctionActions } from './correction-actions.ts';
import { creditActions } from './credit-actions.ts';
import { creditNoteAction } from './credit-note-action.ts';
import { asEInvoice } from './export-format.ts';
import { issuing } from './issuing.ts';
import { transmit } from './platform-status.ts';
import { paymentFields } from './revenues.ts';

function takesNoPayment({ status, invoiceNumber: number }: InvoiceRow): Text | undefined {
  if (status === InvoiceStatus.draft) return invoiceText.stillDraft({ number });
  if (status === InvoiceStatus.cancelled) return invoiceText.isCancelled({ number });
  return status === InvoiceStatus.paid ? invoiceText.alreadyPaid({ number }) : undefined;
}

export const invoiceActions: readonly Action<InvoiceRow>[] = [
  {
    ...issuing,
    name: 'mark-sent',
    key: 'i',
    label: invoiceText.markSent,
    endpoint: 'invoices.markSent',
    confirm: joined([commonText.confirmAction, invoiceText.issuingIsFinal], ' '),
    addressee: ({ customer, total, currency }) => ({ customer, amounts: [cell.money(total, currency)] }),
    done: invoiceText.markedSent,
    answers: 'record',
    example: 'invoice mark-sent 42',
    unavailable: (row) =>
      row.status === InvoiceStatus.draft ? undefined : invoiceText.alreadyIssued({ number: row.invoiceNumber }),
  },
  {
    name: 'pay',
    key: 'p',
    label: invoiceText.addPayment,
    endpoint: 'revenues.create',
    idField: 'invoice',
    fields: paymentFields,
    done: invoiceText.paymentAdded,
    answers: { noun: 'revenue' },
    example: 'invoice pay 42 --amount 5000',
    unavailable: takesNoPayment,
    initial: (row) => ({ amount: row.amountDue, category: row.category }),
  },
  {
    name: 'mark-paid',
    key: 'P',
    label: invoiceText.markPaid,
    endpoint: 'invoices.markPaid',
    confirm: commonText.confirmAction,
    done: invoiceText.markedPaid,
    answers: 'record',
    example: 'invoice mark-paid 42',
    unavailable: (row) =>
      takesNoPayment(row) ?? (row.amountDue < 1 ? undefined : invoiceText.tooMuchDue({ number: row.invoiceNumber })),
  },
  {
    name: 'export',
    key: 'x',
    label: commonText.exportPdf,
    endpoint: 'invoices.export',
    variants: [asEInvoice, asSent],
    done: commonText.exported,
    answers: 'file',
    example: 'invoice export 42 --out pdf/',
  },
  ...invoiceMailActions,
  {
    ...transmit,
    ...issuing,
    endpoint: 'platform.transmitInvoice',
    caution: ({ status }) => (status === InvoiceStatus.draft ? invoiceText.issuingIsFinal : undefined),
    example: 'invoice transmit 42',
  },
  creditNoteAction,
  ...correctionActions,
  ...creditActions,
];
