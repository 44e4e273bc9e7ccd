import type { Party } from '../../../domain/documents/printed.ts';
import { compact } from '../../../domain/identifiers.ts';
import { addressesIn } from '../../../domain/mail/address-lists.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';

export function sellerOf(company: Row<'companies'>): Party {
  const { name, address, address2, city, country, email, phone, capital, rcs, iban, bic } = company;
  return {
    name,
    address,
    address2,
    city,
    country,
    email,
    phone,
    capital,
    rcs,
    iban,
    bic,
    contactName: '',
    buyerReference: '',
    eAddress: '',
    postalCode: company.postal_code,
    registration: company.siren,
    vatNumber: company.vat_number,
    legalForm: company.legal_form,
  };
}

/** The seller with where to pay it: its own IBAN, else that of its default account, else of its only account with one. */
export async function payeeOf({ company, store }: Context): Promise<Party> {
  const seller = sellerOf(company);
  if (seller.iban) return seller;
  const likely = (await store.rows('accounts', { enabled: 1 })).filter(({ number }) =>
    /^[A-Z]{2}\d\d/.test(compact(number)),
  );
  if (likely.length === 0) return seller;
  const { ibanFault } = await import('../../../domain/bank-details.ts');
  const able = likely.filter(({ number }) => !ibanFault(number));
  const account = able.length === 1 ? able[0] : able.find(({ is_default }) => is_default);
  return account ? { ...seller, iban: compact(account.number), bic: '' } : seller;
}

export function buyerOf(contact: Row<'contacts'>): Party {
  const { name, address, city, country, phone, registration } = contact;
  return {
    name,
    address,
    city,
    country,
    email: contact.email || (addressesIn(contact.billing_email)[0] ?? ''),
    phone,
    registration,
    address2: '',
    legalForm: '',
    capital: '',
    rcs: '',
    iban: '',
    bic: '',
    contactName: `${contact.firstname} ${contact.lastname}`.trim(),
    buyerReference: contact.buyer_reference,
    eAddress: contact.e_address,
    postalCode: contact.postal_code,
    vatNumber: contact.vat_number,
  };
}
