import type { CustomerTerms, CustomerTermsFields } from '../../../api/areas/reference/customer-terms.ts';
import type { ContactKind } from '../../../domain/contacts.ts';
import { FRENCH_DIRECTORY, parseEAddress } from '../../../domain/documents/e-address.ts';
import { frenchNumbers } from '../../../domain/documents/legal-identity.ts';
import { addressesIn, spellAddresses } from '../../../domain/mail/address-lists.ts';
import { pick } from '../../../domain/pick.ts';
import { invalidField } from '../../../domain/problem.ts';
import { customerTermsText } from '../../../i18n/reference/customer-terms.ts';
import type { Context } from '../../core/context.ts';
import { bit } from '../../db/columns.ts';
import type { Changes, Row } from '../../tables.ts';
import { chooseTax, taxOption, taxOrNull } from '../taxes/choose.ts';
import { buyerOf } from './party.ts';

type Contact = Row<'contacts'>;

export async function presentCustomerTerms(context: Context, row: Contact): Promise<CustomerTerms> {
  const tax = await taxOrNull(context, row.tax_id);
  return {
    terms: row.terms,
    billingEmail: addressesIn(row.billing_email),
    billingCc: addressesIn(row.billing_cc),
    language: row.language,
    tax: tax && taxOption(tax),
    buyerReference: row.buyer_reference,
    eAddress: row.e_address,
    groupBy: row.group_by,
    needsSignature: row.needs_signature === 1,
  };
}

/** Blanks pass, so that a supplier can be sent back as it was read. */
function checkNoneGiven(fields: CustomerTermsFields): void {
  const given = pick(fields, ['billingEmail', 'billingCc', 'language', 'tax', 'buyerReference', 'eAddress']);
  const [field] = Object.entries(given).find(([, value]) => value?.length) ?? [];
  if (field || fields.groupBy === 'agreement') throw invalidField(field ?? 'groupBy', customerTermsText.customersOnly);
  if (fields.needsSignature) throw invalidField('needsSignature', customerTermsText.customersOnly);
}

export async function customerTermsColumns(
  context: Context,
  kind: ContactKind,
  fields: CustomerTermsFields,
  row: Contact | undefined,
): Promise<Changes<'contacts'>> {
  const { billingEmail, billingCc, tax, groupBy } = fields;
  if (kind !== 'customer') checkNoneGiven(fields);
  return {
    terms: fields.terms,
    billing_email: billingEmail && spellAddresses(billingEmail),
    billing_cc: billingCc && spellAddresses(billingCc),
    language: fields.language,
    tax_id: typeof tax === 'string' ? (await chooseTax(context, tax, 'tax', [row?.tax_id ?? null])).id : tax,
    buyer_reference: fields.buyerReference,
    e_address: fields.eAddress,
    needs_signature: bit(fields.needsSignature),
    group_by: groupBy === null ? 'timesheet' : groupBy,
  };
}

/** The French directory would route such an invoice to another company. */
export async function warnOfOtherSiren({ notify }: Context, row: Contact, before: Contact | undefined): Promise<void> {
  if (row.e_address === before?.e_address && row.registration === before.registration) return;
  const address = parseEAddress(row.e_address);
  const siren = frenchNumbers(buyerOf(row))?.siren;
  if (siren && address?.scheme === FRENCH_DIRECTORY && !address.id.startsWith(siren))
    notify('other-siren', customerTermsText.otherSiren({ address: address.id, siren }));
}

/** What a new line or service that names no tax takes, as a request would name it. */
export function defaultTaxOf(customer: Contact): string | undefined {
  return customer.tax_id?.toString();
}
