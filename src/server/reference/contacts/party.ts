import type { Party } from '../../../domain/documents/printed.ts';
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
    postalCode: company.postal_code,
    registration: company.siren,
    vatNumber: company.vat_number,
    legalForm: company.legal_form,
  };
}

export function buyerOf(contact: Row<'contacts'>): Party {
  const { name, address, city, country, email, phone, registration } = contact;
  return {
    name,
    address,
    city,
    country,
    email,
    phone,
    registration,
    address2: '',
    legalForm: '',
    capital: '',
    rcs: '',
    iban: '',
    bic: '',
    contactName: `${contact.firstname} ${contact.lastname}`,
    postalCode: contact.postal_code,
    vatNumber: contact.vat_number,
  };
}
