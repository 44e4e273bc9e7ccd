import * as z from 'zod/mini';
import type { AccountName } from '../../../domain/books/accounts.ts';
import { ACCOUNT_CODE, accountNames } from '../../../domain/books/accounts.ts';
import { dateFormats, monthFormats } from '../../../domain/display.ts';
import { ledgerRuleText } from '../../../i18n/books/ledger.ts';
import { settingsNames } from '../../../i18n/core/call-subjects.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { languages } from '../../../i18n/text.ts';
import { partial, versioned } from '../../core/crud.ts';
import { type Access, admins, billers, type Endpoint, endpoint, everyone } from '../../core/endpoint.ts';
import {
  blankable,
  clearable,
  day,
  filled,
  flag,
  forms,
  integer,
  line,
  matching,
  oneOf,
  optionalLine,
  positive,
  reference,
} from '../../core/scalars.ts';
import { done, option, optionalFile } from '../../core/shapes.ts';

type Shape = z.core.$ZodLooseShape;

/** Reading a group of settings, at `GET /settings/{path}`. */
function reading<Key extends Shape, Output extends z.ZodMiniType>(
  path: keyof typeof settingsNames,
  access: Access,
  key: Key,
  output: Output,
): Endpoint<z.ZodMiniObject<Key, z.core.$strict>, Output> {
  const input = z.strictObject(key) as z.ZodMiniObject<Key, z.core.$strict>;
  return endpoint({
    route: `GET /settings/${path}`,
    summary: summaryText.read({ one: settingsNames[path] }),
    access,
    input,
    output,
  });
}

/** Changing some settings of a group, at `PUT /settings/{path}`. */
function changing<Fields extends Shape, Output extends z.ZodMiniType>(
  path: keyof typeof settingsNames,
  fields: Fields,
  output: Output,
): Endpoint<z.ZodMiniObject<Fields & typeof versioned, z.core.$strict>, Output> {
  const input = z.strictObject({ ...fields, ...versioned }) as z.ZodMiniObject<
    Fields & typeof versioned,
    z.core.$strict
  >;
  return endpoint({
    route: `PUT /settings/${path}`,
    summary: summaryText.change({ one: settingsNames[path] }),
    access: admins,
    input,
    output,
    // A logo or a font is read whole, to say at once whether it will print.
    heavy: 'logo' in fields,
  });
}

const saved = z.extend(done, { version: z.number() });

const numberingFields = partial({
  number_prefix: filled(forms.code, 30),
  number_digit: integer(1, 12),
  next_number: integer(1, 999_999_999_999),
});

/** Answers as of another day than today, or as if the prefix were changed. */
const supposing = partial({ date: day, number_prefix: filled(forms.code, 30) });

const numbering = z.extend(saved, {
  number_prefix: z.string(),
  number_digit: z.number(),
  /** Under a dated prefix, that of the day's year or month. */
  next_number: z.number(),
  /** The number that the next record will take; empty for invoices that are numbered when issued. */
  next: z.string(),
});

const invoiceFields = {
  ...numberingFields,
  ...partial({
    number_at: oneOf(['save', 'issue']),
    item_name: line,
    price_name: line,
    quantity_name: line,
    due_days: integer(0, 365),
    pdf_format: oneOf(['pdf', 'facturx']),
    supply: oneOf(['services', 'goods', 'both']),
    vat_basis: oneOf(['receipts', 'invoices']),
    vat_on_debits: flag,
    strict: flag,
    reminder_days: integer(1, 365),
  }),
  logo: optionalFile,
  font: optionalLine,
  late_payment_terms: optionalLine,
  recovery_fee_terms: optionalLine,
  early_payment_terms: optionalLine,
  vat_on_debits_terms: optionalLine,
};

const invoice = z.extend(numbering, {
  number_at: z.enum(['save', 'issue']),
  item_name: z.string(),
  price_name: z.string(),
  quantity_name: z.string(),
  due_days: z.number(),
  /** What a mail attaches. */
  pdf_format: z.enum(['pdf', 'facturx']),
  /** What new invoices are for. */
  supply: z.enum(['services', 'goods', 'both']),
  /** When the VAT report counts a sale. */
  vat_basis: z.enum(['receipts', 'invoices']),
  vat_on_debits: z.boolean(),
  /** Whether an invoice that has findings stays a draft. */
  strict: z.boolean(),
  /** The least time between two reminders of one invoice. */
  reminder_days: z.number(),
  logo: z.nullable(z.string()),
  font: z.string(),
  late_payment_terms: z.string(),
  recovery_fee_terms: z.string(),
  early_payment_terms: z.string(),
  vat_on_debits_terms: z.string(),
});

const timesheet = z.extend(numbering, { month_format: z.string() });

const localizationFields = partial({
  date_format: oneOf(dateFormats),
  datetime_format: filled(matching(/^(YYYY|MM|DD|hh|HH|mm|ss|[-/.:, ])+$/, validationText.invalid), 30),
  financial_year_start: day,
  financial_year_end: day,
  percent_position: oneOf(['left', 'right']),
  timezone: filled(forms.timeZone),
  language: oneOf(languages),
});

const localization = z.extend(saved, {
  date_format: z.string(),
  datetime_format: z.string(),
  financial_year_start: day,
  financial_year_end: day,
  percent_position: z.enum(['left', 'right']),
  timezone: z.string(),
  /** Of documents and of the mail that customers get. */
  language: z.enum(languages),
});

/** Set-up asks for few of these. One that a form requires may stay blank, but cannot be blanked. */
export const companyInfoFields = {
  name: z.optional(line),
  email: blankable(forms.email),
  phone: blankable(forms.phone),
  domain: optionalLine,
  currency: z.optional(reference),
  address: optionalLine,
  address2: optionalLine,
  postalCode: optionalLine,
  city: optionalLine,
  country: optionalLine,
  /** The VAT number. */
  tax: optionalLine,
  siren: blankable(forms.siren),
  legalForm: optionalLine,
  capital: optionalLine,
  rcs: optionalLine,
  iban: blankable(forms.bankDetail),
  bic: blankable(forms.bankDetail),
  logo: optionalFile,
};

export const companyInfo = z.extend(saved, {
  name: z.string(),
  email: z.string(),
  phone: z.string(),
  domain: z.string(),
  currency: option,
  address: z.string(),
  address2: z.string(),
  postalCode: z.string(),
  city: z.string(),
  country: z.string(),
  tax: z.string(),
  siren: z.string(),
  legalForm: z.string(),
  capital: z.string(),
  rcs: z.string(),
  iban: z.string(),
  bic: z.string(),
  logo: z.nullable(z.string()),
});

const contactKind = { kind: oneOf(['customer', 'supplier', 'vendor']) };

const contactRules = z.extend(saved, {
  /** Off, a name is enough for a contact. */
  strict_contacts: z.boolean(),
});

/** Blank goes back to the usual one. */
const accountCode = blankable(matching(ACCOUNT_CODE, ledgerRuleText.notAccountCode), 20);

function byAccount<Schema>(schema: Schema): Record<AccountName, Schema> {
  return Object.fromEntries(accountNames.map((name) => [name, schema])) as Record<AccountName, Schema>;
}

const accounts = z.extend(saved, byAccount(z.string()));

const claims = z.extend(saved, { mileage_rate: z.nullable(z.number()) });

export const endpoints = {
  companyInfo: reading('company-info', billers, {}, companyInfo),
  updateCompanyInfo: changing('company-info', companyInfoFields, companyInfo),
  localization: reading('localization', billers, {}, localization),
  updateLocalization: changing('localization', localizationFields, localization),
  invoice: reading('invoice', billers, supposing, invoice),
  updateInvoice: changing('invoice', invoiceFields, invoice),
  creditNote: reading('credit-note', billers, supposing, numbering),
  updateCreditNote: changing('credit-note', numberingFields, numbering),
  agreement: reading('agreement', billers, supposing, numbering),
  updateAgreement: changing('agreement', numberingFields, numbering),
  timesheet: reading('timesheet', everyone, supposing, timesheet),
  updateTimesheet: changing(
    'timesheet',
    { ...numberingFields, month_format: z.optional(oneOf(monthFormats)) },
    timesheet,
  ),
  accounts: reading('accounts', billers, {}, accounts),
  updateAccounts: changing('accounts', byAccount(accountCode), accounts),
  claims: reading('claims', billers, {}, claims),
  updateClaims: changing('claims', { mileage_rate: clearable(positive) }, claims),
  contactRules: reading('contacts', billers, {}, contactRules),
  updateContactRules: changing('contacts', { strict_contacts: z.optional(flag) }, contactRules),
  contacts: reading('contacts/{kind}', billers, { ...contactKind, ...supposing }, numbering),
  updateContacts: changing('contacts/{kind}', { ...contactKind, ...numberingFields }, numbering),
};
