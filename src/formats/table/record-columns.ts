import { type ContactKind, strictFieldsOf } from '../../domain/contacts.ts';
import type { ImportKind } from '../../domain/import-kinds.ts';
import { importColumnText as own } from '../../i18n/admin/import-columns.ts';
import { commonText as common } from '../../i18n/core/common.ts';
import { customerTermsText as terms } from '../../i18n/reference/customer-terms.ts';
import type { Text } from '../../i18n/text.ts';
import { dealFieldText } from '../../i18n/work/deal-fields.ts';
import type { Column, ColumnKind } from './columns.ts';

/** Its label is its header in a template. */
export interface LabelledColumn extends Column {
  readonly label: Text;
}

/** `others` are the headers that people's own files use for it, between commas. */
function optional<const Kind extends ColumnKind>(
  kind: Kind,
  label: Text,
  others = '',
): LabelledColumn & { kind: Kind } {
  return { kind, label, names: [label.en, label.fr, ...others.split(', ').filter(Boolean)] };
}

function required<const Kind extends ColumnKind>(
  kind: Kind,
  label: Text,
  others = '',
): LabelledColumn & { kind: Kind; required: true } {
  return { ...optional(kind, label, others), required: true };
}

const currency = optional('text', common.currency, 'Currency code, Monnaie');
const category = optional('text', common.category);
const notes = optional('text', common.notes, 'Note, Comment, Comments, Commentaire, Commentaires, Remarques');
const status = optional('text', common.status, 'État, Enabled, Actif');
const tax = optional('text', common.tax, 'VAT, VAT rate, Tax rate, Taux de TVA, Taux TVA, Taxe');
const quantity = optional('decimal', common.quantity, 'Qty, Qté');
const customer = required('text', common.customer, 'Customer name, Nom du client, Code client, Company, Société');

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

export const itemColumns = {
  sku: required('code', own.sku, 'Reference, Ref, Code, Code article'),
  name: required('text', common.name, 'Item, Article, Désignation, Libellé'),
  description: optional('text', common.description),
  salePrice: {
    ...required('decimal', own.salePrice, 'Price, Prix, Prix HT, Prix de vente HT, Unit price, Prix unitaire'),
    basis: 'net',
  },
  purchasePrice: { ...optional('decimal', own.purchasePrice, 'Cost, Coût, Prix d’achat HT'), basis: 'net' },
  quantity,
  tax,
  status,
} as const;

export const expenseColumns = {
  date: required('day', common.date, 'Date de paiement, Payment date'),
  amount: { ...required('decimal', common.amount, 'Montant TTC, Total TTC, TTC, Total'), basis: 'gross' },
  vat: optional('decimal', own.vatAmount, 'VAT, TVA, Dont TVA, Montant TVA'),
  category,
  notes: optional('text', common.notes, 'Description, Label, Libellé, Objet, Comment, Commentaire'),
  reference: optional('code', common.reference, 'Ref, N° de pièce'),
  account: optional('code', common.account, 'Bank account, Compte bancaire'),
  paymentMethod: optional('text', common.paymentMethod, 'Mode de paiement, Moyen de paiement'),
  currency,
  accountAmount: optional('decimal', common.accountAmount),
} as const;

export const dayColumns = {
  date: required('day', common.date),
  customer,
  service: required('text', own.service, 'Mission'),
  days: required('decimal', common.days, 'Quantity, Quantité, Durée, Temps'),
  consultant: optional('text', common.consultant, 'Intervenant'),
  agreement: optional('code', common.agreement, 'Contract'),
  number: optional('code', common.number, 'Timesheet, CRA'),
  notes,
  unit: optional('text', own.unit),
} as const;

export const invoiceColumns = {
  number: required(
    'code',
    common.number,
    'Invoice number, Invoice no, Invoice, N° de facture, N° facture, Numéro de facture, Facture',
  ),
  customer,
  issuedate: required('day', own.issueDate, 'Issue date, Date d’émission, Date facture, Date'),
  duedate: optional('day', own.dueDate, 'Date d’échéance'),
  name: required('text', own.lineName, 'Description, Libellé, Item, Article, Service, Prestation'),
  quantity,
  price: { ...required('decimal', own.unitPrice, 'Price, Prix, Prix unitaire, Prix HT, PU HT, PU'), basis: 'net' },
  tax,
  paidBefore: {
    ...optional('decimal', own.paidBefore, 'Paid, Amount paid, Payé, Déjà payé, Réglé, Montant réglé'),
    basis: 'gross',
  },
  invoiceTotal: { ...optional('decimal', own.invoiceTotal), basis: 'gross' },
  discount: { ...optional('decimal', own.discount), basis: 'gross' },
  reference: optional('code', common.reference, 'Ref, SKU'),
  unit: optional('text', own.unit),
  orderNumber: optional('code', common.orderNumber, 'PO, Commande'),
  category,
  currency,
  exchangeRate: optional('decimal', own.exchangeRate),
  serviceStart: optional('day', own.serviceStart),
  serviceEnd: optional('day', own.serviceEnd),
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

export const recordColumns: Readonly<Record<ImportKind, Readonly<Record<string, LabelledColumn>>>> = {
  customer: contactColumnsOf('customer', true),
  supplier: contactColumnsOf('supplier', true),
  vendor: contactColumnsOf('vendor', true),
  item: itemColumns,
  expense: expenseColumns,
  timesheet: dayColumns,
  invoice: invoiceColumns,
};
