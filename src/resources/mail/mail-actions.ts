import type { CreditNoteRow } from '../../api/areas/sales/credit-notes.ts';
import type { InvoiceRow } from '../../api/areas/sales/invoices.ts';
import type { TimesheetRow } from '../../api/areas/work/timesheets.ts';
import { InvoiceStatus } from '../../domain/sales/invoice-status.ts';
import { mailText } from '../../i18n/mail/mail.ts';
import { queueText } from '../../i18n/mail/rules.ts';
import { invoiceText } from '../../i18n/sales/invoices.ts';
import { cell } from '../core/cell.ts';
import type { Action, Addressee } from '../core/resource.ts';
import { issuing } from '../sales/issuing.ts';

const send = {
  name: 'send',
  key: 'E',
  label: mailText.send,
  summary: mailText.sendSummary,
  confirm: mailText.confirmSend,
  answers: 'record',
} as const;

function billed({ customer, total, currency }: Pick<InvoiceRow, 'customer' | 'total' | 'currency'>): Addressee {
  return { customer, amounts: [cell.money(total, currency)], desk: 'billing' };
}

export const invoiceMailActions: readonly Action<InvoiceRow>[] = [
  {
    ...send,
    ...issuing,
    endpoint: 'sending.invoice',
    caution: ({ status }) => (status === InvoiceStatus.draft ? invoiceText.issuingIsFinal : undefined),
    addressee: billed,
    done: mailText.invoiceSent,
    example: 'invoice send 42',
    unavailable: ({ status, invoiceNumber: number }) =>
      status === InvoiceStatus.cancelled ? queueText.sendCancelled({ number }) : undefined,
  },
  {
    name: 'remind',
    key: '!',
    label: mailText.remind,
    endpoint: 'sending.reminder',
    confirm: mailText.confirmRemind,
    addressee: (row) => billed({ ...row, total: row.amountDue }),
    done: mailText.reminded,
    answers: 'record',
    example: 'invoice remind 42',
    unavailable: ({ status, invoiceNumber: number }) =>
      status === InvoiceStatus.overdue ? undefined : queueText.notOverdue({ number }),
  },
];

export const creditNoteMailActions: readonly Action<CreditNoteRow>[] = [
  {
    ...send,
    addressee: billed,
    endpoint: 'sending.creditNote',
    done: mailText.creditNoteSent,
    example: 'credit-note send 3',
  },
];

export const timesheetMailActions: readonly Action<TimesheetRow>[] = [
  {
    ...send,
    addressee: ({ customer }) => ({ customer, desk: 'contact' }),
    endpoint: 'sending.timesheet',
    done: mailText.timesheetSent,
    example: 'timesheet send 12',
  },
];
