import * as z from 'zod/mini';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { languages } from '../../../i18n/text.ts';
import { byId, crudEndpoints } from '../../core/crud.ts';
import { endpoint } from '../../core/endpoint.ts';
import { filled, flag, forms, line, oneOf, optionalLine, reference } from '../../core/scalars.ts';
import { download, enabledFilter, enabledStatus, recordFields } from '../../core/shapes.ts';
import { companyInfo, companyInfoFields } from '../reference/settings.ts';

const company = z.object({
  ...companyInfo.shape,
  ...recordFields,
  language: z.enum(languages),
  font: z.string(),
  status: enabledStatus,
  adminName: z.string(),
  adminEmail: z.string(),
  adminFirstname: z.string(),
  adminLastname: z.string(),
});

export type Company = z.output<typeof company>;

const crud = crudEndpoints({
  path: '/companies',
  names: recordNames.companies,
  access: 'superadmin',
  fields: {
    ...companyInfoFields,
    name: line,
    email: filled(forms.email),
    domain: line,
    address: line,
    city: line,
    country: line,
    tax: line,
    /** An ISO code, or one of the caller's own currencies. It comes back with its code as the value. */
    currency: z.optional(reference),
    /** Of its documents and its starting data. */
    language: z.optional(oneOf(languages)),
    /** Of its PDFs. Its own admin cannot name one. */
    font: optionalLine,
    status: z.optional(flag),
    adminName: filled(forms.code),
    adminEmail: filled(forms.email),
    adminFirstname: line,
    adminLastname: line,
  },
  record: company,
  row: company,
  sorts: ['id', 'name', 'email', 'domain', 'status', 'created', 'updated'],
  filters: enabledFilter,
});

const { email, domain, address, city, country, tax } = companyInfoFields;

export const endpoints = {
  ...crud,
  /** With no outgoing mail, its notices hold the activation link of the company's admin. */
  create: endpoint({ ...crud.create, secret: true }),
  /** The first company may have been set up without these, and can still be sent back as it was read. */
  update: endpoint({
    ...crud.update,
    heavy: true,
    input: z.extend(crud.update.input, {
      email,
      domain,
      address,
      city,
      country,
      tax,
      adminFirstname: optionalLine,
      adminLastname: optionalLine,
    }),
  }),
  generatePassword: endpoint({
    route: 'PUT /companies/{id}/generate-password',
    summary: summaryText.resetAdminPassword,
    access: 'superadmin',
    input: byId,
    output: company,
    secret: true,
  }),
  logo: endpoint({
    route: 'GET /companies/{id}/logo',
    summary: summaryText.downloadLogoCompany,
    access: 'superadmin',
    input: byId,
    output: download,
  }),
};
