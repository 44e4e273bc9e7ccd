import type { Printable } from './files/printable.ts';
import { printableCreditNote } from './sales/credit-notes/document.ts';
import { printableInvoice } from './sales/invoices/document.ts';
import { printableQuote } from './sales/quotes/document.ts';
import { printableTimesheet } from './work/timesheets/document.ts';

/** What can be downloaded as `NUMBER.pdf`. Where two have the same number, the first that the user may export wins. */
export const printables: readonly Printable[] = [
  printableInvoice,
  printableCreditNote,
  printableTimesheet,
  printableQuote,
];
