import type { Input } from '../../../api/index.ts';
import { dayIn } from '../../../domain/calendar.ts';
import { untaxedText } from '../../../i18n/admin/starting-data.ts';
import { contacts, newestCustomer } from './cast.ts';
import { addContact } from './opening.ts';
import type { Stage } from './stage.ts';

/** A new customer that is particular about its invoices, and what three others have asked for. */
export async function playTerms(stage: Stage): Promise<void> {
  const { t } = stage;
  const day = dayIn(stage.monthAt(-2), 10);
  await addContact(stage, day, newestCustomer, contacts.length);
  const wishes: Input<'contacts.update'>[] = [
    {
      id: 'ondine',
      email: 'nora.quidam@ondine.example',
      terms: '45-eom',
      billingEmail: ['factures@ondine.example'],
      billingCc: ['achats@ondine.example', 'dsi@ondine.example'],
      tax: '20%',
      groupBy: 'agreement',
      buyerReference: 'DSI-042',
      eAddress: '000222224_ACHATS',
    },
    { id: 'heron', terms: '60', tax: '20%' },
    { id: 'zinneke', language: 'fr', tax: t(untaxedText.reverseCharge.name), eAddress: '0208:0000000097' },
    { id: 'maple', language: 'en', tax: t(untaxedText.outsideEu.name), terms: '30' },
  ];
  for (const wish of wishes) await stage.call(stage.today, 'contacts.update', wish);
}
