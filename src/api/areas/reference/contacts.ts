import * as z from 'zod/mini';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { crudEndpoints, identified } from '../../core/crud.ts';
import { billers, endpoint, everyone } from '../../core/endpoint.ts';
import { blankable, flag, forms, line, oneOf, optionalLine, optionalLongText, reference } from '../../core/scalars.ts';
import {
  bit,
  currencyTotal,
  enabledFilter,
  option,
  optionalFile,
  optionQuery,
  options,
  recordFields,
} from '../../core/shapes.ts';
import { customerTerms, customerTermsFields } from './customer-terms.ts';

export const contactKinds = {
  ROLE_CUSTOMER: 'customer',
  ROLE_CUSTOMERS: 'customer',
  ROLE_SUPPLIER: 'supplier',
  ROLE_SUPPLIERS: 'supplier',
  ROLE_VENDOR: 'vendor',
  ROLE_VENDORS: 'vendor',
} as const;

export type ContactRole = keyof typeof contactKinds;

const roleName = oneOf(Object.keys(contactKinds) as ContactRole[]);
const anyRole = { roleName: z.optional(roleName) };

const contact = z.object({
  ...recordFields,
  uid: z.string(),
  roleName: z.enum(['ROLE_CUSTOMER', 'ROLE_SUPPLIER', 'ROLE_VENDOR']),
  number: z.string(),
  username: z.string(),
  firstname: z.string(),
  lastname: z.string(),
  email: z.string(),
  company: z.string(),
  address: z.string(),
  postalCode: z.string(),
  city: z.string(),
  country: z.string(),
  registration: z.string(),
  vatNumber: z.string(),
  phone: z.string(),
  website: z.string(),
  currency: option,
  reference: z.string(),
  notes: z.string(),
  attachment: z.nullable(z.string()),
  status: bit,
  /** On account or overpaid, in each currency. Only when one customer is read. */
  credit: z.optional(z.array(currencyTotal)),
  ...customerTerms.shape,
  /** These three are a supplier's or a vendor's, whose `terms` say when its bills are due. */
  iban: z.string(),
  bic: z.string(),
  vatOnDebits: z.boolean(),
});

export type Contact = z.output<typeof contact>;

const crud = crudEndpoints({
  path: '/contacts',
  names: recordNames.contacts,
  access: billers,
  fields: {
    roleName,
    number: blankable(forms.code),
    company: line,
    /** With `strict_contacts` on, this and the next five are required. Otherwise it is made from the name. */
    username: blankable(forms.code),
    firstname: optionalLine,
    lastname: optionalLine,
    email: blankable(forms.email),
    address: optionalLine,
    registration: optionalLine,
    postalCode: optionalLine,
    city: optionalLine,
    country: optionalLine,
    vatNumber: optionalLine,
    /** That setting also requires it of suppliers and vendors, like the website. */
    phone: blankable(forms.phone),
    website: blankable(forms.url),
    currency: z.optional(reference),
    reference: optionalLine,
    notes: optionalLongText,
    attachment: optionalFile,
    status: z.optional(flag),
    ...customerTermsFields,
    iban: blankable(forms.bankDetail),
    bic: blankable(forms.bankDetail),
    vatOnDebits: z.optional(flag),
  },
  record: contact,
  row: contact,
  sorts: [
    'id',
    'uid',
    'number',
    'username',
    'company',
    'firstname',
    'lastname',
    'email',
    'phone',
    'website',
    'address',
    'currency',
    'reference',
    'status',
    'created',
    'updated',
  ],
  filters: { ...enabledFilter, ...anyRole },
});

const one = z.strictObject({ ...identified, ...anyRole });

export const endpoints = {
  ...crud,
  get: endpoint({ ...crud.get, input: one }),
  delete: endpoint({ ...crud.delete, input: one }),
  /** Those who may not list contacts get only the customers, which their timesheets need. */
  options: endpoint({
    route: 'GET /list/contact-options',
    summary: summaryText.pickContact,
    access: everyone,
    /** `providers` keeps to suppliers and vendors. */
    input: z.strictObject({ ...optionQuery, ...anyRole, providers: z.optional(flag) }),
    output: options,
  }),
};
