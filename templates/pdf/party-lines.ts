import { countryCode, countryName } from '../../src/domain/countries.ts';
import { townOf } from '../../src/domain/documents/address.ts';
import { frenchNumbers, legalStatus } from '../../src/domain/documents/legal-identity.ts';
import type { Party, Stationery } from '../../src/domain/documents/printed.ts';
import { compact, spacedIban } from '../../src/domain/identifiers.ts';
import { oneLine } from '../../src/domain/plain-text.ts';
import { invoicePdfText, pdfText } from '../../src/i18n/documents/pdf.ts';
import type { Text, Translate } from '../../src/i18n/text.ts';
import type { Fact } from './facts.ts';

export function addressLines(party: Party, { language, isTranslated }: Stationery): string[] {
  const country = (isTranslated && countryCode(party.country)) || party.country;
  return filled([party.contactName, party.address, party.address2, townOf(party), countryName(country, language)]);
}

export function contactLines(party: Party): string[] {
  return filled([filled([party.email, party.phone]).join(' · ')]);
}

function identityLines(party: Party, t: Translate): string[] {
  return filled([
    party.registration && t(registration(party)),
    party.vatNumber && t(pdfText.vatNumber({ number: party.vatNumber })),
  ]);
}

export function contactAndIdentityLines(party: Party, t: Translate): string[] {
  return [...contactLines(party), ...identityLines(party, t)];
}

export function bankFacts({ iban, bic }: Party): Fact[] {
  return [
    [invoicePdfText.iban, spacedIban(iban)],
    [invoicePdfText.bic, compact(bic)],
  ];
}

/** What French law has a company state about itself on each of its documents. */
export function legalNotice(seller: Party, t: Translate): string {
  return oneLine(filled([seller.name, ...legalStatus(seller, t), ...identityLines(seller, t)]).join(' · '));
}

function registration(party: Party): Text {
  const french = frenchNumbers(party);
  if (!french) return pdfText.registration({ number: party.registration });
  const number = (french.siret || french.siren).replace(/^(\d{3})(\d{3})(\d{3})/, '$1 $2 $3 ').trim();
  return french.siret ? pdfText.siret({ number }) : pdfText.siren({ number });
}

function filled(parts: readonly string[]): string[] {
  return parts.map((part) => part.trim()).filter(Boolean);
}
