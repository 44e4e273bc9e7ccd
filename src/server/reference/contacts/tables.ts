import { nounText } from '../../../i18n/core/nouns.ts';
import { customerTermsText } from '../../../i18n/reference/customer-terms.ts';
import type { Language } from '../../../i18n/text.ts';
import { dealFieldText } from '../../../i18n/work/deal-fields.ts';
import { roundTripText } from '../../../i18n/work/round-trip.ts';
import { type Bit, type CompanyRecord, type Defaulted, keeps, type Records, type Words } from '../../db/columns.ts';

/** `name` is the contact's company. */
export const contacts: Records<
  CompanyRecord & {
    name: string;
    uid: string;
    kind: 'customer' | 'supplier' | 'vendor';
    number: string;
    username: string;
    firstname: string;
    lastname: string;
    email: string;
    address: string;
    postal_code: Words;
    city: Words;
    country: Words;
    registration: string;
    vat_number: Words;
    phone: Words;
    website: Words;
    currency_id: number;
    reference: Words;
    notes: Words;
    attachment: string | null;
    enabled: Defaulted<Bit>;
    /** What a customer gets one invoice for, in a month. */
    group_by: Defaulted<'timesheet' | 'agreement'>;
    terms: Words;
    /** Addresses between commas, as are those of `billing_cc`. */
    billing_email: Words;
    billing_cc: Words;
    language: Language | null;
    tax_id: number | null;
    buyer_reference: Words;
    e_address: Words;
    needs_signature: Defaulted<Bit>;
    iban: Words;
    bic: Words;
    vat_on_debits: Defaulted<Bit>;
  }
> = {
  noun: nounText.contact,
  plural: nounText.contacts,
  label: ['name'],
  searched: ['number', 'username', 'firstname', 'lastname', 'email', 'reference', 'city', 'registration'],
  names: ['username', 'number', 'name'],
  hasUid: true,
  references: { currency_id: keeps('currencies'), tax_id: keeps('taxes') },
  labels: {
    group_by: dealFieldText.groupBy,
    billing_email: customerTermsText.billingEmail,
    billing_cc: customerTermsText.billingCc,
    buyer_reference: customerTermsText.buyerReference,
    e_address: customerTermsText.eAddress,
    needs_signature: roundTripText.needsSignature,
  },
  files: { attachment: 'contacts.get' },
};
