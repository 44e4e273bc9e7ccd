import type { Parsed } from '../../../api/index.ts';
import { isFrance } from '../../../domain/countries.ts';
import { compact, isSirenOrSiret } from '../../../domain/identifiers.ts';
import { invalidField } from '../../../domain/problem.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { billRuleText } from '../../../i18n/purchases/bills.ts';
import type { Context } from '../../core/context.ts';
import { bit } from '../../db/columns.ts';
import { fileFor } from '../../files/attachments.ts';
import type { Changes, Row } from '../../tables.ts';
import { chooseCurrency } from '../choices.ts';
import { checkBankDetails } from '../settings/bank-details.ts';
import { customerTermsColumns } from './customer-terms.ts';

type Stored = Row<'contacts'>;
type Fields = Partial<Parsed<'contacts.create'>>;

/** The fields that go by the same name in the API and in the table. */
export const plain = [
  'username',
  'firstname',
  'lastname',
  'email',
  'address',
  'city',
  'country',
  'registration',
  'phone',
  'website',
  'reference',
  'notes',
] as const;

/** A foreign firm's number is free text. With no country given, a wrong SIREN may be one of those, so it only warns. */
function checkRegistration(context: Context, fields: Fields, row: Stored | undefined): void {
  if (fields.registration === undefined && fields.country === undefined) return;
  const registration = fields.registration ?? row?.registration ?? '';
  const country = fields.country ?? row?.country ?? '';
  if (!/^\d{9}(\d{5})?$/.test(compact(registration)) || isSirenOrSiret(registration)) return;
  if (isFrance(country)) throw invalidField('registration', validationText.notSiren);
  if (country === '' && isFrance(context.company.country)) {
    context.notify('doubtful-siren', validationText.field({ field: registration, reason: validationText.notSiren }));
  }
}

/** Checks a contact's fields and gives their columns. Its number, and that its username is free, are left to the caller. */
export async function contactColumns(
  context: Context,
  kind: Stored['kind'],
  fields: Fields,
  row: Stored | undefined,
): Promise<Changes<'contacts'>> {
  checkRegistration(context, fields, row);
  const [ofProviders] = (['iban', 'bic', 'vatOnDebits'] as const).filter((field) => fields[field]);
  if (ofProviders && kind === 'customer') throw invalidField(ofProviders, billRuleText.providersOnly);
  if (ofProviders) await checkBankDetails(fields, row);
  const kept = (field: (typeof plain)[number]): string => fields[field] ?? row?.[field] ?? '';
  const terms = await customerTermsColumns(context, kind, fields, row);
  return {
    kind,
    name: fields.company,
    username: kept('username'),
    firstname: kept('firstname'),
    lastname: kept('lastname'),
    email: kept('email'),
    address: kept('address'),
    postal_code: fields.postalCode ?? row?.postal_code ?? '',
    city: kept('city'),
    country: kept('country'),
    registration: kept('registration'),
    vat_number: fields.vatNumber ?? row?.vat_number ?? '',
    phone: kept('phone'),
    website: kept('website'),
    reference: kept('reference'),
    notes: kept('notes'),
    currency_id: (await chooseCurrency(context, fields.currency, { current: row?.currency_id })).id,
    attachment: await fileFor(context, fields.attachment, { current: row?.attachment, image: true }),
    enabled: bit(fields.status),
    number: undefined,
    terms: terms.terms ?? row?.terms ?? '',
    billing_email: terms.billing_email ?? row?.billing_email ?? '',
    billing_cc: terms.billing_cc ?? row?.billing_cc ?? '',
    language: terms.language === undefined ? (row?.language ?? null) : terms.language,
    tax_id: terms.tax_id === undefined ? (row?.tax_id ?? null) : terms.tax_id,
    buyer_reference: terms.buyer_reference ?? row?.buyer_reference ?? '',
    e_address: terms.e_address ?? row?.e_address ?? '',
    iban: fields.iban ?? row?.iban ?? '',
    bic: fields.bic ?? row?.bic ?? '',
    vat_on_debits: bit(fields.vatOnDebits) ?? row?.vat_on_debits ?? 0,
    needs_signature: terms.needs_signature ?? row?.needs_signature ?? 0,
    group_by: terms.group_by ?? row?.group_by ?? 'timesheet',
  };
}
