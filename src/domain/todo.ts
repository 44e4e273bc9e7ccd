/** What may need someone's attention, the most pressing first. */
export const todoKinds = [
  ...['platform-refusals', 'platform-failures', 'platform-sync'],
  ...['failed-mail', 'late-invoices', 'bills-due', 'bills-differ'],
  ...['my-timesheets', 'late-timesheets', 'no-timesheet'],
  ...['timesheets', 'claims', 'absences', 'bills', 'to-sign', 'to-bill', 'drafts'],
  ...['bank-lines', 'orders', 'missions', 'ended'],
] as const;

export type TodoKind = (typeof todoKinds)[number];

export const todoRules = {
  /** A bill falls due within so many days. */
  dueDays: 7,
  /** A mission ends within so many, and is to be closed within as many after. */
  endingDays: 30,
  /** An order runs out once no more than this share of it is left. */
  orderLeft: 0.1,
} as const;
