import type { Party, PaymentTerms } from '../../domain/documents/printed.ts';
import { InvoiceStatus } from '../../domain/sales/invoice-status.ts';
import type { Context } from '../core/context.ts';
import { buyerOf, sellerOf } from '../reference/contacts/party.ts';
import type { NewRow, Row } from '../tables.ts';

type Invoice = Row<'invoices'>;
type Side = 'seller' | 'buyer';
type TermsColumns = Pick<
  Invoice,
  'late_payment_terms' | 'recovery_fee_terms' | 'early_payment_terms' | 'vat_on_debits_terms'
>;

function columnsOf({
  contactName,
  postalCode,
  vatNumber,
  legalForm,
  ...same
}: Party): Omit<NewRow<'invoice_parties'>, 'invoice_id' | 'side'> {
  return { ...same, contact_name: contactName, postal_code: postalCode, vat_number: vatNumber, legal_form: legalForm };
}

/** What was frozen, with today's value for any detail that was blank then. */
function completed(frozen: Row<'invoice_parties'> | undefined, today: Party): Party {
  if (!frozen) return today;
  const { id, company_id, invoice_id, side, contact_name, postal_code, vat_number, legal_form, ...same } = frozen;
  const kept = {
    ...same,
    contactName: contact_name,
    postalCode: postal_code,
    vatNumber: vat_number,
    legalForm: legal_form,
  };
  // A postal code or a second line belongs to its street: after a move, today's would not complete the old address.
  const blank =
    frozen.address !== '' && frozen.address !== today.address ? { address2: '', postalCode: '', city: '' } : {};
  return { ...today, ...blank, ...Object.fromEntries(Object.entries(kept).filter(([, value]) => value !== '')) };
}

type Addressed = Pick<Invoice, 'id' | 'customer_id'>;

async function partiesToday(context: Context, invoice: Addressed): Promise<Record<Side, Party>> {
  return {
    seller: sellerOf(context.company),
    buyer: buyerOf(await context.store.get('contacts', invoice.customer_id)),
  };
}

/** Today's seller and buyer, as an issued invoice keeps them. */
export async function frozenParties(context: Context, invoice: Addressed): Promise<NewRow<'invoice_parties'>[]> {
  const parties = await partiesToday(context, invoice);
  const sides: readonly Side[] = ['seller', 'buyer'];
  return sides.map((side) => ({ ...columnsOf(parties[side]), invoice_id: invoice.id, side }));
}

export async function freezeParties(context: Context, invoice: Invoice): Promise<void> {
  await context.store.addParts('invoice_parties', await frozenParties(context, invoice));
}

export async function partiesOf(context: Context, invoice: Invoice): Promise<Record<Side, Party>> {
  const today = await partiesToday(context, invoice);
  if (invoice.stage === InvoiceStatus.draft) return today;
  const frozen = await context.store.parts('invoice_parties', 'invoice_id', invoice.id);
  const of = (side: Side): Party =>
    completed(
      frozen.find((party) => party.side === side),
      today[side],
    );
  return { seller: of('seller'), buyer: of('buyer') };
}

export function termsToday({ company }: Context): TermsColumns {
  const { late_payment_terms, recovery_fee_terms, early_payment_terms } = company;
  return {
    late_payment_terms,
    recovery_fee_terms,
    early_payment_terms,
    vat_on_debits_terms: company.vat_on_debits ? company.vat_on_debits_terms : '',
  };
}

/** Like a party's details, blank terms are filled from today's. The VAT option is not: it was not taken then. */
export function termsOf(context: Context, invoice: Invoice): PaymentTerms {
  const today = termsToday(context);
  return {
    latePayment: invoice.late_payment_terms || today.late_payment_terms,
    recoveryFee: invoice.recovery_fee_terms || today.recovery_fee_terms,
    earlyPayment: invoice.early_payment_terms || today.early_payment_terms,
    vatOnDebits: (invoice.stage === InvoiceStatus.draft ? today : invoice).vat_on_debits_terms,
  };
}
