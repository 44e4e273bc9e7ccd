import type { Party } from '../../../domain/documents/printed.ts';
import { addressesIn } from '../../../domain/mail/address-lists.ts';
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
