import { completedParty } from '../../domain/documents/parties.ts';
import type { Party } from '../../domain/documents/printed.ts';
import type { Context } from '../core/context.ts';
import { buyerOf, payeeOf, sellerOf } from '../reference/contacts/party.ts';
import type { NewRow, Row } from '../tables.ts';
import { type KindWithParties, storageOf } from './storage.ts';

const sides = ['seller', 'buyer'] as const;
type Parties = Record<(typeof sides)[number], Party>;

interface Addressed {
  readonly id: number;
  readonly customer_id: number;
}

function partyIn(row: Row<'invoice_parties'>, owner: 'invoice_id'): Party {
  const {
    id,
    company_id,
    [owner]: _,
    side,
    contact_name,
    postal_code,
    vat_number,
    legal_form,
    buyer_reference,
    e_address,
    ...same
  } = row;
  return {
    ...same,
    contactName: contact_name,
    postalCode: postal_code,
    vatNumber: vat_number,
    legalForm: legal_form,
    buyerReference: buyer_reference,
    eAddress: e_address,
  };
}

export async function partiesToday({ company, store }: Context, { customer_id }: Addressed): Promise<Parties> {
  return { seller: sellerOf(company), buyer: buyerOf(await store.get('contacts', customer_id)) };
}

async function partiesToIssue(context: Context, document: Addressed): Promise<Parties> {
  const [{ buyer }, seller] = await Promise.all([partiesToday(context, document), payeeOf(context)]);
  return { seller, buyer };
}

/** Today's seller and buyer, as an issued document keeps them. */
export async function frozenParties(
  context: Context,
  kind: KindWithParties,
  document: Addressed,
): Promise<NewRow<'invoice_parties'>[]> {
  const parties = await partiesToIssue(context, document);
  return sides.map((side) => {
    const { contactName, postalCode, vatNumber, legalForm, buyerReference, eAddress, ...same } = parties[side];
    const renamed = {
      contact_name: contactName,
      postal_code: postalCode,
      vat_number: vatNumber,
      legal_form: legalForm,
      buyer_reference: buyerReference,
      e_address: eAddress,
    };
    return { ...same, ...renamed, [storageOf(kind).owner]: document.id, side };
  });
}

export async function freezeParties(context: Context, kind: KindWithParties, document: Addressed): Promise<void> {
  await context.store.addParts(storageOf(kind).parties, await frozenParties(context, kind, document));
}

/** A draft has today's, and an issued document those that it froze: no bank account completes them. */
export async function partiesOf(
  context: Context,
  kind: KindWithParties,
  document: Addressed,
  isDraft: boolean,
): Promise<Parties> {
  if (isDraft) return partiesToIssue(context, document);
  const { parties: table, owner } = storageOf(kind);
  const [parties, frozen] = await Promise.all([
    partiesToday(context, document),
    context.store.parts(table, owner, document.id),
  ]);
  for (const row of frozen) parties[row.side] = completedParty(partyIn(row, owner), parties[row.side]);
  return parties;
}
