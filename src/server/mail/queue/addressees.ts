import { refused } from '../../../domain/problem.ts';
import { queueText } from '../../../i18n/mail/rules.ts';
import type { Context } from '../../core/context.ts';
import { labelOf, type Row } from '../../tables.ts';
import { checkMailConfigured } from '../settings/outlet.ts';

interface Addressee {
  readonly address: string;
  readonly language: string;
  readonly name: string;
}

/** Today's address, and not the one frozen on the document: a corrected address must take effect. */
export async function customerAddress(context: Context, customerId: number): Promise<string> {
  await checkMailConfigured(context);
  const { name, email } = await context.store.get('contacts', customerId);
  if (!email) throw refused('no-address', queueText.noAddress({ name }));
  return email;
}

export async function customerAddressee({ store, company }: Context, customerId: number): Promise<Addressee> {
  const { email, firstname, lastname, name } = await store.get('contacts', customerId);
  return { address: email, language: company.language, name: `${firstname} ${lastname}`.trim() || name };
}

export async function userAddressee({ store }: Context, user: Row<'users'>): Promise<Addressee> {
  const { code } = await store.get('languages', user.language_id);
  return { address: user.email, language: code, name: labelOf('users', user) };
}
