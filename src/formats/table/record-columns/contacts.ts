import type { ContactKind } from '../../../domain/contacts.ts';
import { importColumnText as own } from '../../../i18n/admin/import-columns.ts';
import { commonText as common } from '../../../i18n/core/common.ts';
import { billText } from '../../../i18n/purchases/bills.ts';
import { customerTermsText as terms } from '../../../i18n/reference/customer-terms.ts';
import { dealFieldText } from '../../../i18n/work/deal-fields.ts';
import { roundTripText } from '../../../i18n/work/round-trip.ts';
import { currency, emailNames, firstname, lastname, notes, optional, status, termsNames, username } from './shared.ts';

const contactColumns = {
  company: {
    ...optional(
      'text',
      common.company,
      'Company name, Raison sociale, Entreprise, Organisation, Name, Customer, Client, Supplier, Sous-traitant, Vendor, Fournisseur, Nom du client, Customer name, Nom de la société, Dénomination',
    ),
    neededUnless: ['lastname'],
  },
  firstname,
  lastname,
  email: optional('text', common.email, emailNames),
  address: optional('text', common.address, 'Street, Rue, Adresse postale, Adresse de facturation, Billing address'),
  postalCode: optional(
    'code',
    common.postalCode,
    'Postcode, ZIP, ZIP code, CP, Code postal de facturation, Billing postal code',
  ),
  city: optional('text', common.city, 'Town, Commune, Ville de facturation, Billing city'),
  country: optional('text', common.country, 'Pays de facturation, Billing country'),
  registration: optional('code', own.registration, 'SIRET, N° SIREN, N° SIRET, Registration number, Immatriculation'),
  vatNumber: optional(
    'text',
    common.vatNumber,
    'VAT, VAT ID, TVA, N° TVA, Numéro de TVA, TVA intracommunautaire, TVA intracom, N° TVA intracom',
  ),
  phone: optional('code', common.phone, 'Phone number, Tel'),
  website: optional('text', own.website, 'Web, Site, Site internet, URL'),
  username,
  number: optional('code', common.number, 'Code, Code client, N° client, Customer number'),
  currency,
  reference: optional('code', common.reference, 'Ref'),
  notes,
  status,
} as const;

const customerColumns = {
  ...contactColumns,
  terms: optional('code', terms.terms, termsNames),
  billingEmail: optional(
    'text',
    terms.billingEmail,
    'Billing email, Invoice email, E-mail de facturation, E-mail facturation, Mail de facturation, Courriel de facturation, E-mail comptabilité',
  ),
  billingCc: optional('text', terms.billingCc, 'Cc, Copie, En copie, Copie de facturation'),
  language: optional('text', terms.language),
  tax: optional('text', terms.tax, 'VAT rate, Taux de TVA, VAT %, TVA %'),
  groupBy: optional('text', dealFieldText.groupBy),
  needsSignature: optional('text', roundTripText.needsSignature),
  buyerReference: optional('code', terms.buyerReference, 'Code service'),
  eAddress: optional('code', terms.eAddress),
} as const;

const providerColumns = {
  ...contactColumns,
  terms: customerColumns.terms,
  iban: optional('code', billText.iban),
  bic: optional('code', billText.bic, 'SWIFT'),
  vatOnDebits: optional('text', billText.onDebits),
} as const;

/** Each kind has some of these. */
export type ContactColumns = typeof customerColumns & typeof providerColumns;

export function contactColumnsOf(kind: ContactKind): ContactColumns {
  return (kind === 'customer' ? customerColumns : providerColumns) as ContactColumns;
}
