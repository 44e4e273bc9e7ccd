import { type ContactKind, strictFieldsOf } from '../../../domain/contacts.ts';
import { importColumnText as own } from '../../../i18n/admin/import-columns.ts';
import { commonText as common } from '../../../i18n/core/common.ts';
import { customerTermsText as terms } from '../../../i18n/reference/customer-terms.ts';
import { dealFieldText } from '../../../i18n/work/deal-fields.ts';
import { currency, notes, optional, required, status } from './shared.ts';

/** Only the name is required here. `contactColumnsOf` adds what the `strict-contacts` setting asks for. */
const contactColumns = {
  company: required(
    'text',
    common.company,
    'Company name, Raison sociale, Entreprise, Organisation, Name, Customer, Client, Supplier, Sous-traitant, Vendor, Fournisseur',
  ),
  firstname: optional('text', common.firstname, 'Given name'),
  lastname: optional('text', common.lastname, 'Surname, Family name, Nom de famille'),
  email: optional('text', common.email, 'Email address, Adresse e-mail, Courriel, Mail, Mél'),
  address: optional('text', common.address, 'Street, Rue, Adresse postale'),
  postalCode: optional('code', common.postalCode, 'Postcode, ZIP, ZIP code, CP'),
  city: optional('text', common.city, 'Town, Commune'),
  country: optional('text', common.country),
  registration: optional('code', own.registration, 'SIRET, N° SIREN, N° SIRET, Registration number, Immatriculation'),
  vatNumber: optional(
    'text',
    common.vatNumber,
    'VAT, VAT ID, TVA, N° TVA, Numéro de TVA, TVA intracommunautaire, TVA intracom, N° TVA intracom',
  ),
  phone: optional('code', common.phone, 'Phone number, Tel'),
  website: optional('text', own.website, 'Web, Site, Site internet, URL'),
  username: optional('text', common.username, 'Login'),
  number: optional('code', common.number, 'Code, Code client, N° client, Customer number'),
  currency,
  reference: optional('code', common.reference, 'Ref'),
  notes,
  status,
} as const;

const customerColumns = {
  ...contactColumns,
  terms: optional('code', terms.terms, 'Conditions de paiement, Conditions de règlement'),
  billingEmail: optional('text', terms.billingEmail),
  billingCc: optional('text', terms.billingCc),
  language: optional('text', terms.language),
  tax: optional('text', terms.tax),
  groupBy: optional('text', dealFieldText.groupBy),
  buyerReference: optional('code', terms.buyerReference, 'Code service'),
  eAddress: optional('code', terms.eAddress),
} as const;

/** A supplier's and a vendor's lack the customer's terms. */
export type ContactColumns = typeof customerColumns;

export function contactColumnsOf(kind: ContactKind, isStrict: boolean): ContactColumns {
  const demanded: readonly string[] = isStrict ? strictFieldsOf(kind).filter((key) => key !== 'username') : [];
  const columns = Object.entries(kind === 'customer' ? customerColumns : contactColumns);
  return Object.fromEntries(
    columns.map(([key, column]) => [key, demanded.includes(key) ? { ...column, required: true } : column]),
  ) as ContactColumns;
}
