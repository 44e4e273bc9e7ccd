const everyMail = ['name', 'company', 'companyEmail', 'companyPhone'] as const;
const invoice = [
  ...everyMail,
  'customer',
  'number',
  'date',
  'dueDate',
  'orderNumber',
  'total',
  'amountDue',
  'iban',
] as const;
const overdue = [
  ...everyMail,
  'customer',
  'invoices',
  'amountDue',
  'rate',
  'interest',
  'fees',
  'totalClaimed',
  'credit',
  'iban',
] as const;
const passwordLink = [...everyMail, 'username', 'command', 'link', 'hours'] as const;

/** The mails that Comptoir sends. Each has a template of the same name, which may use these tokens. */
export const tokensByKind = {
  invoice,
  'credit-note': [...everyMail, 'customer', 'number', 'date', 'total', 'invoiceNumber'],
  timesheet: [...everyMail, 'customer', 'number', 'month', 'consultant', 'days', 'signature'],
  'payment-reminder': [...invoice, 'daysLate'],
  'timesheet-reminder': [...everyMail, 'month', 'customers'],
  activation: passwordLink,
  'password-reset': passwordLink,
  quote: [...everyMail, 'customer', 'number', 'date', 'validUntil', 'subtotal', 'total'],
  'customer-statement': [...everyMail, 'customer', 'start', 'end', 'balance', 'iban'],
  'customer-reminder-1': overdue,
  'customer-reminder-2': overdue,
  'customer-reminder-3': overdue,
  'timesheet-returned': [...everyMail, 'customer', 'number', 'month', 'reason'],
  'bill-request': [...everyMail, 'supplier', 'month', 'work'],
} as const;

export type MailKind = keyof typeof tokensByKind;
export type Token<K extends MailKind = MailKind> = (typeof tokensByKind)[K][number];
export type CompanyToken = Exclude<(typeof everyMail)[number], 'name'>;

export const mailKinds = Object.keys(tokensByKind) as MailKind[];

export const mailStatuses = ['queued', 'sent', 'cancelled'] as const;
export type MailStatus = (typeof mailStatuses)[number];

/** The kinds of mail that let their reader choose a password. */
export type LinkPurpose = Extract<MailKind, 'activation' | 'password-reset'>;

export function isMailKind(name: string): name is MailKind {
  return Object.hasOwn(tokensByKind, name);
}

/** A template that a company adds under a name of its own is one more payment reminder, such as a formal notice. */
export function kindOfTemplate(name: string): MailKind {
  return isMailKind(name) ? name : 'payment-reminder';
}

export function spellTokens(template: string): string {
  return tokensByKind[kindOfTemplate(template)].map((token) => `{${token}}`).join(', ');
}
