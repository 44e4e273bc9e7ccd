import { forms } from '../../../api/core/scalars.ts';
import { bicFault, ibanFault } from '../../../domain/bank-details.ts';
import { someOf } from '../../../domain/findings/finding.ts';
import { compact, isSirenOrSiret } from '../../../domain/identifiers.ts';
import { limits } from '../../../domain/limits.ts';
import { fold } from '../../../domain/plain-text.ts';
import { refused } from '../../../domain/problem.ts';
import type { ReceivedInvoice, ReceivedParty } from '../../../domain/purchases/received-invoice.ts';
import { billRuleText } from '../../../i18n/purchases/bills.ts';
import type { Context } from '../../core/context.ts';
import { contactColumns } from '../../reference/contacts/columns.ts';
import { usernameFrom } from '../../reference/contacts/handlers.ts';
import { numberFor } from '../../reference/settings/numbering.ts';
import type { NewRow, Row } from '../../tables.ts';
import { chooseProvider } from './suppliers.ts';

type Contact = Row<'contacts'>;

interface Identity {
  readonly siren: string | undefined;
  readonly vatNumber: string;
}

function identityOf(registration: string | null, vat: string | null): Identity {
  const vatNumber = compact(vat ?? '');
  const siren = /^(\d{9})(\d{5})?$/.exec(compact(registration ?? ''))?.[1] ?? /^FR\w\w(\d{9})$/.exec(vatNumber)?.[1];
  return { siren, vatNumber };
}

/** Undefined where they have no number of the same kind to compare. */
function isSame(party: ReceivedParty, registration: string, vatNumber: string): boolean | undefined {
  const [theirs, ours] = [identityOf(party.siren, party.vatNumber), identityOf(registration, vatNumber)];
  if (theirs.vatNumber && theirs.vatNumber === ours.vatNumber && !(theirs.siren && ours.siren)) return true;
  if (theirs.siren && ours.siren) return theirs.siren === ours.siren;
  return theirs.vatNumber && ours.vatNumber ? false : undefined;
}

/** The buyer's name, where it is not this company. */
export function otherAddressee({ company }: Context, buyer: ReceivedParty): string {
  const [theirs, ours] = [fold(buyer.name), fold(company.name)];
  const isOurs = isSame(buyer, company.siren, company.vat_number) ?? (theirs.includes(ours) || ours.includes(theirs));
  return isOurs
    ? ''
    : [buyer.name, buyer.siren ?? buyer.vatNumber].filter(Boolean).join(', ').slice(0, limits.lineCharacters);
}

async function create(
  context: Context,
  invoice: ReceivedInvoice,
  currencyId: number,
  trustsIban: boolean,
): Promise<Contact> {
  const { name, siren, vatNumber, email, address, postalCode, city, country } = invoice.seller;
  const hasIban = trustsIban && invoice.iban !== null && !ibanFault(invoice.iban);
  const fields = {
    company: name,
    username: await usernameFrom(context, 'supplier', name),
    registration: siren && isSirenOrSiret(siren) ? siren : '',
    vatNumber: vatNumber ?? '',
    email: email && forms.email.test(email) ? email : '',
    ...{ address: address ?? '', postalCode: postalCode ?? '', city: city ?? '', country: country ?? '' },
    currency: String(currencyId),
    iban: hasIban ? (invoice.iban ?? '') : '',
    bic: hasIban && invoice.bic && !bicFault(invoice.bic) ? invoice.bic : '',
    vatOnDebits: invoice.vatOnDebits,
  };
  const columns = await contactColumns(context, 'supplier', fields, undefined);
  const number = await numberFor(context, 'supplier', undefined, undefined);
  context.notify('supplier-created', billRuleText.supplierCreated({ name }));
  return context.store.insert('contacts', { ...columns, number } as NewRow<'contacts'>);
}

export interface SupplierChoice {
  readonly supplier?: string | undefined;
  /** Whether an unknown supplier is created, and whether its record then takes the bill's IBAN. */
  readonly creates?: 'with-iban' | 'without-iban' | undefined;
}

/** By SIREN or VAT number. A name counts only where no number says otherwise. */
export async function supplierOf(
  context: Context,
  invoice: ReceivedInvoice,
  currencyId: number,
  { supplier, creates }: SupplierChoice,
): Promise<Contact> {
  const { seller } = invoice;
  if (supplier !== undefined) {
    const named = await chooseProvider(context, supplier);
    if (isSame(seller, named.registration, named.vat_number) === false)
      context.notify('other-supplier', billRuleText.otherSupplier({ seller: seller.name, name: named.name }));
    return named;
  }
  const all = await context.store.from('contacts').selectAll().where('kind', '!=', 'customer').orderBy('id').execute();
  const verdict = (contact: Contact): boolean | undefined => isSame(seller, contact.registration, contact.vat_number);
  const numbered = all.filter(verdict);
  const fitting =
    numbered.length > 0
      ? numbered
      : all.filter((one) => verdict(one) === undefined && fold(one.name) === fold(seller.name));
  const enabled = fitting.filter((one) => one.enabled);
  const [found, other] = enabled.length > 0 ? enabled : fitting;
  if (other) {
    const names = someOf(fitting.map(({ username }) => username));
    throw refused('several-suppliers', billRuleText.severalSuppliers({ name: seller.name, names }));
  }
  if (found) return found;
  if (!creates) throw refused('unknown-supplier', billRuleText.unknownSupplier(seller));
  const namesake = all.find((one) => fold(one.name) === fold(seller.name));
  if (namesake) context.notify('same-name', billRuleText.sameName(namesake));
  return create(context, invoice, currencyId, creates === 'with-iban' && !namesake);
}
