import type { HandlerOf } from '../../core/handler.ts';
import { contactRecords } from '../../reference/contacts/handlers.ts';
import { creditsOf, creditTotals } from './available.ts';

export const contactWithCredit: HandlerOf<'contacts.get'> = async (context, input) => {
  const contact = await contactRecords(input.roleName).get(context, input);
  if (contact.roleName !== 'ROLE_CUSTOMER') return contact;
  return { ...contact, credit: await creditTotals(context, await creditsOf(context, contact.id)) };
};
