import { countryCode } from '../../domain/countries.ts';
import { EMAIL_SCHEME, FRENCH_DIRECTORY, parseEAddress } from '../../domain/documents/e-address.ts';
import { frenchNumbers } from '../../domain/documents/legal-identity.ts';
import type { Party } from '../../domain/documents/printed.ts';
import { isVatNumber } from '../../domain/documents/vat.ts';
import { compact } from '../../domain/identifiers.ts';

export interface Identifier {
  readonly id: string;
  readonly scheme: string;
}

/** A party, with its country and identifiers in the codes of EN 16931. */
export interface TradeParty extends Party {
  readonly siret: Identifier;
  readonly legalId: Identifier;
  readonly electronicAddress: Identifier;
}

const schemes = { siren: '0002', siret: '0009', frenchDirectory: FRENCH_DIRECTORY, email: EMAIL_SCHEME } as const;

export function tradeParty(party: Party, outsideVat: boolean): TradeParty {
  const french = frenchNumbers(party);
  return {
    ...party,
    country: countryCode(party.country) ?? '',
    // A tax number with no country prefix, such as an American one, is not a VAT number.
    vatNumber: outsideVat || !isVatNumber(party.vatNumber) ? '' : compact(party.vatNumber),
    iban: compact(party.iban),
    bic: compact(party.bic),
    siret: { id: french?.siret ?? '', scheme: schemes.siret },
    legalId: french ? { id: french.siren, scheme: schemes.siren } : { id: party.registration, scheme: '' },
    electronicAddress:
      parseEAddress(party.eAddress) ??
      (french ? { id: french.siren, scheme: schemes.frenchDirectory } : { id: party.email, scheme: schemes.email }),
  };
}
