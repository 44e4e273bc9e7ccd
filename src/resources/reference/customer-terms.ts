import type { Contact } from '../../api/areas/reference/contacts.ts';
import { spellAddresses } from '../../domain/mail/address-lists.ts';
import { commonText } from '../../i18n/core/common.ts';
import { customerTermsText as words } from '../../i18n/reference/customer-terms.ts';
import { type Text, verbatim } from '../../i18n/text.ts';
import { dealFieldText } from '../../i18n/work/deal-fields.ts';
import { roundTripText } from '../../i18n/work/round-trip.ts';
import { type Cell, type Choice, cell } from '../core/cell.ts';
import { yesOrNo } from '../core/columns.ts';
import { asFilter, taxField } from '../core/common.ts';
import type { Field } from '../core/field.ts';
import type { Column } from '../core/resource.ts';

export const languageChoices: readonly Choice[] = [
  { value: 'fr', name: 'fr', label: verbatim('Français') },
  { value: 'en', name: 'en', label: verbatim('English') },
];

const groupings: readonly Choice[] = [
  { value: 'timesheet', name: 'timesheet', label: words.timesheet },
  { value: 'agreement', name: 'agreement', label: commonText.agreement },
];

const termsField: Field = { name: 'terms', label: words.terms, kind: 'text', hint: words.termsHint };

export const agreementTermsField: Field = { ...termsField, hint: words.agreementTermsHint };

const addresses = { kind: 'text', isList: true, notDuplicated: true } as const;

export const customerTermsFields: readonly Field[] = [
  termsField,
  { name: 'billingEmail', label: words.billingEmail, hint: words.billingEmailHint, ...addresses },
  { name: 'billingCc', label: words.billingCc, hint: words.billingCcHint, ...addresses },
  { name: 'language', label: words.language, kind: 'choice', choices: languageChoices, hint: words.languageHint },
  { ...asFilter(taxField), label: words.tax, hint: words.taxHint },
  { name: 'groupBy', label: dealFieldText.groupBy, kind: 'choice', choices: groupings, initial: () => 'timesheet' },
  {
    name: 'needsSignature',
    label: roundTripText.needsSignature,
    kind: 'switch',
    hint: roundTripText.needsSignatureHint,
  },
  {
    name: 'buyerReference',
    label: words.buyerReference,
    kind: 'text',
    hint: words.buyerReferenceHint,
    notDuplicated: true,
  },
  { name: 'eAddress', label: words.eAddress, kind: 'text', hint: words.eAddressHint, notDuplicated: true },
];

export const customerTermsColumns = (
  [
    ['terms', words.terms, (row) => row.terms],
    ['billingEmail', words.billingEmail, (row) => spellAddresses(row.billingEmail)],
    ['billingCc', words.billingCc, (row) => spellAddresses(row.billingCc)],
    ['language', words.language, (row) => row.language],
    ['tax', words.tax, (row) => cell.option(row.tax)],
    ['groupBy', dealFieldText.groupBy, (row) => cell.choice(groupings, row.groupBy)],
    ['buyerReference', words.buyerReference, (row) => row.buyerReference],
    ['eAddress', words.eAddress, (row) => row.eAddress],
    ['needsSignature', roundTripText.needsSignature, (row) => cell.choice(yesOrNo('info'), Number(row.needsSignature))],
  ] satisfies [string, Text, (row: Contact) => Cell][]
).map(([key, label, cellOf]): Column<Contact> => ({ key, label, priority: 'pipe', cell: cellOf }));
