import type { Party } from '../../src/domain/documents.ts';
import { compact, isSirenOrSiret } from '../../src/domain/identifiers.ts';
import { oneLine } from '../../src/domain/plain-text.ts';
import { pdfText } from '../../src/i18n/pdf.ts';
import type { Text, Translate } from '../../src/i18n/text.ts';

export function addressLines(party: Party): string[] {
  return filled([party.contactName, party.address, party.address2, `${party.postalCode} ${party.city}`, party.country]);
}

export function contactLines(party: Party): string[] {
  return filled([filled([party.email, party.phone]).join(' · ')]);
}

export function identityLines(party: Party, t: Translate): string[] {
  return filled([
    party.registration && t(registration(party.registration)),
    party.vatNumber && t(pdfText.vatNumber({ number: party.vatNumber })),
  ]);
}

/** What French law has a company state about itself on each of its documents. */
export function legalNotice(seller: Party, t: Translate): string {
  const rcs = /^R\.?C\.?S\b/i.test(seller.rcs) ? seller.rcs : seller.rcs && t(pdfText.rcs({ registry: seller.rcs }));
  return oneLine(filled([seller.name, legalForm(seller, t), rcs, ...identityLines(seller, t)]).join(' · '));
}

function legalForm({ legalForm: form, capital }: Party, t: Translate): string {
  if (!capital) return form;
  return t(form ? pdfText.formAndCapital({ form, capital }) : pdfText.capital({ capital }));
}

function registration(typed: string): Text {
  if (!isSirenOrSiret(typed)) return pdfText.registration({ number: typed });
  const digits = compact(typed);
  const number = digits.replace(/^(\d{3})(\d{3})(\d{3})/, '$1 $2 $3 ').trim();
  return digits.length === 9 ? pdfText.siren({ number }) : pdfText.siret({ number });
}

function filled(parts: readonly string[]): string[] {
  return parts.map((part) => part.trim()).filter(Boolean);
}
