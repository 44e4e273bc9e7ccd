import type { Output, Parsed } from '../../../api/index.ts';
import { accountCodesOf, withAccountCodes } from '../../../domain/books/accounts.ts';
import { pick } from '../../../domain/pick.ts';
import { invalidField } from '../../../domain/problem.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { referenceText } from '../../../i18n/reference/rules.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { checkVersion } from '../../core/records.ts';
import { bit } from '../../db/columns.ts';
import { logoFor } from '../../files/stationery.ts';
import type { Row } from '../../tables.ts';
import { warnOfAccountSettings } from '../account-codes.ts';
import { presentCompanyInfo, updateCompanyInfo } from './company-info.ts';
import { currentYear } from './financial-year.ts';
import { fontFor } from './font.ts';
import { numbering, type Supposing, updateNumbering } from './series.ts';
import { basisColumns, isOnDebits } from './vat-basis.ts';

type Company = Row<'companies'>;

async function invoice(context: Context, company: Company, supposing?: Supposing): Promise<Output<'settings.invoice'>> {
  return {
    ...(await numbering(context, 'invoice', supposing)),
    ...(company.number_at === 'issue' && { next: '' }),
    ...pick(company, [
      'number_at',
      'item_name',
      'price_name',
      'quantity_name',
      'due_days',
      'pdf_format',
      'supply',
      'reminder_days',
      'font',
      'late_payment_terms',
      'recovery_fee_terms',
      'early_payment_terms',
      'vat_on_debits_terms',
    ]),
    vat_basis: isOnDebits(company) ? 'invoices' : 'receipts',
    vat_on_debits: isOnDebits(company),
    strict: company.strict_issue === 1,
    logo: company.invoice_logo,
  };
}

async function updateInvoice(
  context: Context,
  input: Parsed<'settings.updateInvoice'>,
): Promise<Output<'settings.invoice'>> {
  const { company, store } = context;
  const { version, number_prefix, number_digit, next_number, logo, vat_basis, vat_on_debits, strict, ...settings } =
    input;
  const font = await fontFor(context, input.font, company.font);
  await updateNumbering(context, 'invoice', input, { isGapless: (input.number_at ?? company.number_at) === 'issue' });
  const invoice_logo = await logoFor(context, logo, company.invoice_logo);
  return invoice(
    context,
    await store.update('companies', company, {
      ...settings,
      font,
      invoice_logo,
      ...basisColumns(company, { vat_basis, vat_on_debits }),
      strict_issue: bit(strict),
    }),
  );
}

function localization({ today }: Context, company: Company): Output<'settings.localization'> {
  const { version, date_format, datetime_format, percent_position, timezone, language } = company;
  const year = currentYear({ company, today });
  return {
    version,
    date_format,
    datetime_format,
    percent_position,
    timezone,
    language,
    financial_year_start: year.start,
    financial_year_end: year.end,
  };
}

async function updateLocalization(
  context: Context,
  input: Parsed<'settings.updateLocalization'>,
): Promise<Output<'settings.localization'>> {
  const { company, store } = context;
  const current = localization(context, company);
  const {
    version,
    financial_year_start: year_start = current.financial_year_start,
    financial_year_end: year_end = current.financial_year_end,
    ...settings
  } = input;
  checkVersion(company, version);
  if (year_end < year_start) throw invalidField('financial_year_end', validationText.before({ day: year_start }));
  const saved = localization(context, await store.update('companies', company, { ...settings, year_start, year_end }));
  const { financial_year_start: start, financial_year_end: end } = saved;
  if (start !== year_start) context.notify('year-rolled', referenceText.yearRolled({ start, end }));
  return saved;
}

function contactRules({ version, strict_contacts }: Company): Output<'settings.contactRules'> {
  return { version, strict_contacts: strict_contacts === 1 };
}

function claims({ version, mileage_rate }: Company): Output<'settings.claims'> {
  return { version, mileage_rate: mileage_rate === null ? null : Number(mileage_rate) };
}

export const handlers: Handlers<'settings'> = {
  companyInfo: (context) => presentCompanyInfo(context),
  updateCompanyInfo,
  localization: async (context) => localization(context, context.company),
  updateLocalization,
  invoice: (context, input) => invoice(context, context.company, input),
  updateInvoice,
  creditNote: (context, input) => numbering(context, 'credit-note', input),
  updateCreditNote: (context, input) => updateNumbering(context, 'credit-note', input, { isGapless: true }),
  agreement: (context, input) => numbering(context, 'agreement', input),
  updateAgreement: (context, input) => updateNumbering(context, 'agreement', input),
  timesheet: async (context, input) => ({
    ...(await numbering(context, 'timesheet', input)),
    month_format: context.company.month_format,
  }),
  updateTimesheet: async (context, input) => {
    const series = await updateNumbering(context, 'timesheet', input);
    const { month_format } = await context.store.update('companies', context.company, {
      month_format: input.month_format,
    });
    return { ...series, month_format };
  },
  accounts: async ({ company }) => ({ version: company.version, ...accountCodesOf(company.ledger_accounts) }),
  updateAccounts: async (context, { version, ...given }) => {
    const { company, store } = context;
    checkVersion(company, version);
    const saved = await store.update('companies', company, {
      ledger_accounts: withAccountCodes(company.ledger_accounts, given),
    });
    warnOfAccountSettings(context, saved.ledger_accounts);
    return { version: saved.version, ...accountCodesOf(saved.ledger_accounts) };
  },
  claims: async ({ company }) => claims(company),
  updateClaims: async ({ company, store }, { version, mileage_rate }) => {
    checkVersion(company, version);
    return claims(await store.update('companies', company, { mileage_rate }));
  },
  contactRules: async ({ company }) => contactRules(company),
  updateContactRules: async ({ company, store }, { version, strict_contacts }) => {
    checkVersion(company, version);
    return contactRules(await store.update('companies', company, { strict_contacts: bit(strict_contacts) }));
  },
  contacts: (context, input) => numbering(context, input.kind, input),
  updateContacts: (context, input) => updateNumbering(context, input.kind, input),
};
