import type { Letters } from './core/letter.ts';

/** Who writes each kind of mail, loaded when one is first delivered. A missing one is a type error. */
export const letters: Letters = {
  invoice: async () => (await import('./sales/invoices/letter.ts')).invoiceLetter,
  'credit-note': async () => (await import('./sales/credit-notes/letter.ts')).creditNoteLetter,
  quote: async () => (await import('./sales/quotes/letter.ts')).quoteLetter,
  timesheet: async () => (await import('./work/timesheets/letter.ts')).timesheetLetter,
  'payment-reminder': async () => (await import('./sales/reminders/letter.ts')).paymentReminderLetter,
  'customer-statement': async () => (await import('./sales/statements/letter.ts')).statementLetter,
  'customer-reminder-1': async () => (await import('./sales/reminders/customer-letter.ts')).customerReminderLetter,
  'customer-reminder-2': async () => (await import('./sales/reminders/customer-letter.ts')).customerReminderLetter,
  'customer-reminder-3': async () => (await import('./sales/reminders/customer-letter.ts')).customerReminderLetter,
  'timesheet-reminder': async () => (await import('./work/timesheets/reminder.ts')).timesheetReminderLetter,
  'timesheet-returned': async () => (await import('./work/timesheets/return.ts')).returnedLetter,
  'bill-request': async () => (await import('./purchases/bills/request.ts')).requestLetter,
  activation: async () => (await import('./admin/recovery/letter.ts')).passwordLetter,
  'password-reset': async () => (await import('./admin/recovery/letter.ts')).passwordLetter,
};
