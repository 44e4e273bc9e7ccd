import { FRENCH_DIRECTORY } from '../../../domain/documents/e-address.ts';
import { compact, isSirenOrSiret } from '../../../domain/identifiers.ts';
import { limits } from '../../../domain/limits.ts';
import type { ReceivedParty } from '../../../domain/purchases/received-invoice.ts';
import type { StatedParty } from './stated.ts';
import { code, shortened } from './values.ts';

/** By ISO 6523 scheme, the surest first. Early Factur-X files give a SIRET under the SIREN's. */
const sirenShapes = [
  ['0002', /^(\d{9})(?:\d{5})?$/],
  ['0009', /^(\d{9})(?:\d{5})?$/],
  [FRENCH_DIRECTORY, /^(\d{9})(?:_|$)/],
  ['9957', /^FR\w{2}(\d{9})$/],
] as const;

function sirenOf({ registration, identifiers, electronicAddress, vatNumber, country }: StatedParty): string | null {
  const ids = [registration, ...identifiers, electronicAddress].map((node) => ({
    scheme: node?.attributes.schemeID?.trim(),
    id: compact(code(node) ?? ''),
  }));
  ids.push({ scheme: '9957', id: compact(vatNumber ?? '') });
  const declared = sirenShapes.flatMap(([wanted, shape]) =>
    ids.flatMap(({ scheme, id }) => (scheme === wanted ? (shape.exec(id)?.[1] ?? []) : [])),
  );
  const [legal] = ids;
  const isBareSiren = country === 'FR' && legal && !legal.scheme && isSirenOrSiret(legal.id);
  return declared[0] ?? (isBareSiren ? legal.id.slice(0, 9) : null);
}

function emailOf({ email, electronicAddress }: StatedParty): string | null {
  const addresses = [email, code(electronicAddress)].map((address) => address?.replace(/^mailto:/i, '') ?? '');
  return addresses.find((address) => /^[^\s@]+@[^\s@]+$/.test(address)) ?? null;
}

export function partyOf(party: StatedParty): ReceivedParty {
  const country = party.country?.toUpperCase() ?? '';
  const [id, scheme] = [code(party.electronicAddress), party.electronicAddress?.attributes.schemeID?.trim()];
  return {
    ...(id && scheme === FRENCH_DIRECTORY && { eAddress: { scheme, id } }),
    name: party.name ?? '',
    siren: sirenOf(party),
    vatNumber: compact(party.vatNumber ?? '') || null,
    email: emailOf(party),
    address: shortened(party.street.filter(Boolean).join(', '), limits.lineCharacters) || null,
    postalCode: party.postalCode,
    city: party.city,
    country: /^[A-Z]{2}$/.test(country) ? country : null,
  };
}
