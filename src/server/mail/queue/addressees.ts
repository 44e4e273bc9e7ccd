import { addressesIn, spellAddresses } from '../../../domain/mail/address-lists.ts';
import { refused } from '../../../domain/problem.ts';
import { queueText } from '../../../i18n/mail/rules.ts';
import type { Context } from '../../core/context.ts';
import type { Letter } from '../../core/letter.ts';
import { languageOf } from '../../reference/contacts/language.ts';
import { labelOf, type Row } from '../../tables.ts';
import { checkMailConfigured } from '../settings/outlet.ts';

interface Addressee extends Pick<Letter, 'address' | 'alsoTo' | 'cc' | 'language'> {
  readonly name: string;
}

/** What is about money goes to a customer's billing addresses. A timesheet goes to the person who follows the work. */
type Desk = 'billing' | 'contact';

/** Either desk stands in for the other where that has no address. */
export function addressesOf(customer: Row<'contacts'>, desk: Desk = 'billing'): string[] {
  const { email, billing_email } = customer;
  return addressesIn(desk === 'billing' ? billing_email || email : email || billing_email);
}

/** Today's addresses, and not the one frozen on a document: a corrected address must take effect. */
export async function customerAddressee(
  context: Context,
  customerId: number,
  desk: Desk = 'billing',
): Promise<Addressee> {
  const customer = await context.store.get('contacts', customerId);
  const to = addressesOf(customer, desk);
  const [address, ...alsoTo] = to;
  if (!address) throw refused('no-address', queueText.noAddress(customer));
  const cc = desk === 'billing' ? addressesIn([...to, customer.billing_cc].join()).slice(to.length) : [];
  const person = address === customer.email ? `${customer.firstname} ${customer.lastname}`.trim() : '';
  return { address, alsoTo, cc, language: languageOf(context, customer), name: person || customer.name };
}

/** Whom the queue shows a mail as being for. Refuses one that could not leave. */
export async function customerAddress(context: Context, customerId: number, desk: Desk = 'billing'): Promise<string> {
  await checkMailConfigured(context);
  return recipientOf(await customerAddressee(context, customerId, desk));
}

export function recipientOf({ address, alsoTo = [] }: Pick<Letter, 'address' | 'alsoTo'>): string {
  return spellAddresses([address, ...alsoTo]);
}

export async function userAddressee({ store }: Context, user: Row<'users'>): Promise<Addressee> {
  const { code } = await store.get('languages', user.language_id);
  return { address: user.email, language: code, name: labelOf('users', user) };
}
