import type { Company } from '../../api/areas/admin/companies.ts';
import { siteMap } from '../../api/site-map.ts';
import { commonText } from '../../i18n/core/common.ts';
import { companyText, userText } from '../../i18n/people/people.ts';
import { settingsText } from '../../i18n/reference/settings.ts';
import { cell } from '../core/cell.ts';
import { textColumn } from '../core/columns.ts';
import { currencyField, enabledChoices, enabledColumn, enabledField, idColumn, stampColumns } from '../core/common.ts';
import type { Field } from '../core/field.ts';
import type { Resource } from '../core/resource.ts';
import { languageChoices } from '../reference/customer-terms.ts';
import { nameField } from '../reference/fields.ts';

/** What a company's own admin can change too. */
export const companyInfoFields: readonly Field[] = [
  nameField,
  { name: 'email', label: commonText.email, kind: 'text', required: true },
  { name: 'domain', label: companyText.domain, kind: 'text', required: true },
  { name: 'phone', label: commonText.phone, kind: 'text' },
  { ...currencyField, hint: companyText.currencyHint },
  { name: 'address', label: commonText.address, kind: 'text', required: true },
  { name: 'address2', label: companyText.address2, kind: 'text' },
  { name: 'postalCode', label: commonText.postalCode, kind: 'text' },
  { name: 'city', label: commonText.city, kind: 'text', required: true },
  { name: 'country', label: commonText.country, kind: 'text', required: true, hint: commonText.countryHint },
  { name: 'tax', label: commonText.vatNumber, kind: 'text', required: true },
  { name: 'siren', label: companyText.siren, kind: 'text', notDuplicated: true },
  { name: 'legalForm', label: companyText.legalForm, kind: 'text' },
  { name: 'capital', label: companyText.capital, kind: 'text' },
  { name: 'rcs', label: companyText.rcs, kind: 'text', notDuplicated: true },
  { name: 'iban', label: companyText.iban, kind: 'text', notDuplicated: true },
  { name: 'bic', label: companyText.bic, kind: 'text', notDuplicated: true },
  { name: 'logo', label: companyText.logo, kind: 'image', hint: userText.imageHint, notDuplicated: true },
];

export const documentLanguageField: Field = {
  name: 'language',
  label: companyText.documentLanguage,
  hint: companyText.documentLanguageHint,
  kind: 'choice',
  choices: languageChoices,
};

const identity = { kind: 'text', required: true, readOnlyOnUpdate: true, notDuplicated: true } as const;

export const companies: Resource<Company> = {
  noun: 'company',
  area: 'companies',
  labels: companyText.labels,
  route: siteMap.companies.route,
  recordRoutes: ['/settings/company'],
  columns: [
    idColumn,
    textColumn('name', commonText.name, 1),
    textColumn('email', commonText.email, 3),
    textColumn('domain', companyText.domain, 4),
    { key: 'currency', label: commonText.currency, priority: 3, cell: (row) => cell.option(row.currency) },
    { key: 'adminName', label: companyText.adminName, priority: 2, cell: (row) => row.adminName },
    { key: 'adminEmail', label: companyText.adminEmail, priority: 4, cell: (row) => row.adminEmail },
    enabledColumn,
    ...stampColumns,
  ],
  statuses: enabledChoices,
  fields: [
    ...companyInfoFields,
    documentLanguageField,
    { name: 'adminName', label: companyText.adminName, ...identity },
    { name: 'adminEmail', label: companyText.adminEmail, ...identity, hint: userText.emailHint },
    { name: 'adminFirstname', label: companyText.adminFirstname, kind: 'text', required: true },
    { name: 'adminLastname', label: companyText.adminLastname, kind: 'text', required: true },
    enabledField,
    { name: 'font', label: settingsText.font, kind: 'text', hint: settingsText.fontHint },
  ],
  actions: [
    {
      name: 'generate-password',
      key: 'p',
      label: companyText.resetAdmin,
      endpoint: 'companies.generatePassword',
      confirm: userText.confirmReset,
      startsOnNo: true,
      done: userText.passwordReset,
      answers: 'record',
      example: "company generate-password 'Atelier Sud'",
    },
  ],
  example:
    "--name 'Atelier Sud' --email contact@sud.example --domain sud.example --address '3 quai Neuf' --city Marseille --country FR --tax FR00123456782 --admin-name marc --admin-email marc@sud.example --admin-firstname Marc --admin-lastname Vidal",
  nameOf: (row) => row.name,
};
