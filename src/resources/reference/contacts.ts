import type { Contact } from '../../api/areas/reference/contacts.ts';
import { siteMap } from '../../api/site-map.ts';
import type { ContactKind } from '../../domain/contacts.ts';
import { commonText } from '../../i18n/core/common.ts';
import { contactText } from '../../i18n/reference/contacts.ts';
import { optionColumn, textColumn } from '../core/columns.ts';
import {
  currencyField,
  enabledChoices,
  enabledColumn,
  enabledField,
  idColumn,
  notesField,
  stampColumns,
} from '../core/common.ts';
import type { Field } from '../core/field.ts';
import type { Related } from '../core/overview.ts';
import type { Column, Resource } from '../core/resource.ts';
import { remindCustomerAction } from '../sales/customer-reminders.ts';
import { providerColumns, providerFields } from './bank-details.ts';
import { customerTermsColumns, customerTermsFields } from './customer-terms.ts';

const columns: readonly Column<Contact>[] = [
  idColumn,
  textColumn('uid', commonText.uid, 5),
  textColumn('number', commonText.number, 1),
  textColumn('username', commonText.username, 3),
  textColumn('company', commonText.company, 1),
  textColumn('firstname', commonText.firstname, 4),
  textColumn('lastname', commonText.lastname, 3),
  textColumn('email', commonText.email, 2),
  textColumn('phone', commonText.phone, 4),
  textColumn('website', contactText.website, 5),
  textColumn('address', commonText.address, 5),
  optionColumn('currency', commonText.currency, 4),
  textColumn('reference', commonText.reference, 5),
  enabledColumn,
  ...stampColumns,
  { key: 'postalCode', label: commonText.postalCode, priority: 'pipe', cell: (row) => row.postalCode },
  { key: 'city', label: commonText.city, priority: 'pipe', cell: (row) => row.city },
  { key: 'country', label: commonText.country, priority: 'pipe', cell: (row) => row.country },
  { key: 'registration', label: contactText.registration, priority: 'pipe', cell: (row) => row.registration },
  { key: 'vatNumber', label: commonText.vatNumber, priority: 'pipe', cell: (row) => row.vatNumber },
  { key: 'notes', label: commonText.notes, priority: 'pipe', cell: (row) => row.notes },
];

function fieldsOf(kind: ContactKind): Field[] {
  const isProvider = kind !== 'customer';
  return [
    { name: 'company', label: commonText.company, kind: 'text', required: true },
    {
      name: 'username',
      label: commonText.username,
      kind: 'text',
      required: true,
      readOnlyOnUpdate: true,
      notDuplicated: true,
      hint: contactText.usernameHint,
    },
    {
      name: 'number',
      label: commonText.number,
      kind: 'number',
      notDuplicated: true,
      series: { endpoint: 'settings.contacts', input: { kind } },
    },
    { name: 'firstname', label: commonText.firstname, kind: 'text', required: true },
    { name: 'lastname', label: commonText.lastname, kind: 'text', required: true },
    { name: 'email', label: commonText.email, kind: 'text', required: true, notDuplicated: true },
    { name: 'address', label: commonText.address, kind: 'text', required: true },
    { name: 'postalCode', label: commonText.postalCode, kind: 'text' },
    { name: 'city', label: commonText.city, kind: 'text' },
    { name: 'country', label: commonText.country, kind: 'text', hint: commonText.countryHint },
    {
      name: 'registration',
      label: contactText.registration,
      kind: 'text',
      required: true,
      hint: contactText.registrationHint,
    },
    { name: 'vatNumber', label: commonText.vatNumber, kind: 'text' },
    { name: 'phone', label: commonText.phone, kind: 'text', required: isProvider },
    { name: 'website', label: contactText.website, kind: 'text', required: isProvider },
    currencyField,
    { name: 'reference', label: commonText.reference, kind: 'text' },
    notesField,
    { name: 'attachment', flag: 'attach', label: commonText.image, kind: 'image' },
    enabledField,
    ...(isProvider ? providerFields : customerTermsFields),
  ];
}

const related: Readonly<Record<ContactKind, readonly Related[]>> = {
  customer: ['invoice', 'agreement', 'timesheet', 'revenue', 'credit-note'].map((noun) => ({ noun, by: 'customer' })),
  supplier: [
    { noun: 'agreement', by: 'supplier' },
    { noun: 'supplier-payment', by: 'user' },
    { noun: 'bill', by: 'supplier' },
  ],
  vendor: [
    { noun: 'vendor-payment', by: 'user' },
    { noun: 'bill', by: 'supplier' },
  ],
};

function contacts(kind: ContactKind): Resource<Contact> {
  const reachable = kind === 'customer' ? '' : " --phone '+33 3 20 00 00 00' --website https://lumen.example";
  return {
    noun: kind,
    area: 'contacts',
    scope: { roleName: `ROLE_${kind.toUpperCase()}` },
    labels: contactText[kind],
    route: siteMap[`${kind}s`].route,
    recordRoutes: [`/business/${kind}`],
    columns: [...columns, ...(kind === 'customer' ? customerTermsColumns : providerColumns)],
    statuses: enabledChoices,
    fields: fieldsOf(kind),
    actions: kind === 'customer' ? [remindCustomerAction] : [],
    overview: async (contact, reader) => (await import('./contact-page.ts')).contactOverview(contact, reader),
    page: { table: 'contacts', related: related[kind] },
    example: `--username lumen --company 'Lumen SAS' --firstname Ana --lastname Roy --email ap@lumen.example --address '1 rue Haute, 59000 Lille' --registration 123456782${reachable}`,
    nameOf: (row) => row.company,
  };
}

export const customers = contacts('customer');
export const suppliers = contacts('supplier');
export const vendors = contacts('vendor');
