import { accountNames } from '../../domain/books/accounts.ts';
import { dateFormats, monthFormats } from '../../domain/display.ts';
import { isDated, tokenNames } from '../../domain/documents/numbering.ts';
import { accountText, ledgerText } from '../../i18n/books/ledger.ts';
import { companyText } from '../../i18n/people/people.ts';
import { claimText } from '../../i18n/purchases/claims.ts';
import { numberingText } from '../../i18n/reference/numbering.ts';
import { settingsText as words } from '../../i18n/reference/settings.ts';
import { strictText } from '../../i18n/sales/findings.ts';
import { type Text, verbatim } from '../../i18n/text.ts';
import { documentLanguageField } from '../admin/companies.ts';
import { chosen } from '../core/common.ts';
import type { Field, Request, Services, Values } from '../core/field.ts';

function choice(name: string, label: Text, labels: Readonly<Record<string, Text>>, hint?: Text): Field {
  const choices = Object.entries(labels).map(([value, shown]) => ({ value, name: value, label: shown }));
  return { name, label, hint, kind: 'choice', required: true, choices };
}

function asTheyAre(values: readonly string[]): Record<string, Text> {
  return Object.fromEntries(values.map((value) => [value, verbatim(value)]));
}

/** A dated prefix has a counter of its own. */
async function counterUnder(series: Request, { number_prefix }: Values, { client }: Services): Promise<Values> {
  if (typeof number_prefix !== 'string' || !isDated(number_prefix)) return {};
  // Saving says what is wrong with a prefix that is refused.
  const answer = await client.invoke(series.endpoint, { ...series.input, number_prefix }).catch(() => undefined);
  return answer ? { next_number: (answer as Values).next_number } : {};
}

/** `series` reads the settings that they change. */
export function numberingFields(series: Request): readonly Field[] {
  return [
    {
      name: 'number_prefix',
      label: words.prefix,
      kind: 'text',
      required: true,
      hint: numberingText.prefixHint(tokenNames),
      onChange: (values, services) => counterUnder(series, values, services),
    },
    { name: 'number_digit', label: words.digits, kind: 'integer', required: true },
    { name: 'next_number', label: words.nextNumber, kind: 'integer', required: true, sentWith: 'number_prefix' },
  ];
}

export const agreementFields = numberingFields({ endpoint: 'settings.agreement' });

export const timesheetFields: readonly Field[] = [
  ...numberingFields({ endpoint: 'settings.timesheet' }),
  choice('month_format', words.monthFormat, asTheyAre(monthFormats)),
];

export const localizationFields: readonly Field[] = [
  choice('date_format', words.dateFormat, asTheyAre(dateFormats)),
  { name: 'datetime_format', label: words.datetimeFormat, kind: 'text', required: true, hint: words.datetimeHint },
  { name: 'financial_year_start', label: words.yearStart, kind: 'day', required: true, hint: words.yearHint },
  { name: 'financial_year_end', label: words.yearEnd, kind: 'day', required: true, hint: words.yearHint },
  choice('percent_position', words.percentPosition, { right: words.right, left: words.left }),
  { name: 'timezone', label: words.timezone, kind: 'text', required: true, hint: words.timezoneHint },
  { ...documentLanguageField, required: true },
];

export const invoiceFields: readonly Field[] = [
  ...numberingFields({ endpoint: 'settings.invoice' }),
  choice('number_at', words.numberAt, { save: words.atSave, issue: words.atIssue }, words.numberAtHint),
  { name: 'due_days', label: words.dueDays, kind: 'integer', required: true, hint: words.dueDaysHint },
  { name: 'reminder_days', label: words.reminderDays, kind: 'integer', required: true },
  choice('pdf_format', words.pdfFormat, { pdf: words.plainPdf, facturx: words.facturX }, words.pdfFormatHint),
  { name: 'logo', label: companyText.logo, kind: 'image', hint: words.logoHint },
  { name: 'font', label: words.font, kind: 'text', hint: words.fontHint },
  { name: 'item_name', label: words.itemName, kind: 'text', required: true },
  { name: 'quantity_name', label: words.quantityName, kind: 'text', required: true },
  { name: 'price_name', label: words.priceName, kind: 'text', required: true },
  choice('supply', words.supply, { services: words.services, goods: words.goods, both: words.both }),
  choice(
    'vat_basis',
    ledgerText.vatDue,
    { receipts: words.onReceipts, invoices: ledgerText.onDebits },
    ledgerText.vatDueHint,
  ),
  {
    name: 'vat_on_debits_terms',
    label: words.vatOnDebitsTerms,
    kind: 'text',
    visible: (values) => chosen(values, 'vat_basis') === 'invoices',
  },
  { name: 'late_payment_terms', label: words.latePayment, kind: 'text', hint: words.termsHint },
  { name: 'recovery_fee_terms', label: words.recoveryFee, kind: 'text', hint: words.termsHint },
  { name: 'early_payment_terms', label: words.earlyPayment, kind: 'text', hint: words.termsHint },
  { name: 'strict', label: strictText.strict, kind: 'switch', hint: strictText.hint },
];

export const claimFields: readonly Field[] = [
  { name: 'mileage_rate', label: claimText.mileageRate, kind: 'decimal', hint: claimText.mileageRateHint },
];

export const accountFields: readonly Field[] = accountNames.map((name) => ({
  name,
  label: accountText[name],
  kind: 'text',
}));
