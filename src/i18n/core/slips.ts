import { phrase, text } from '../text.ts';

/** What is allowed but probably a slip, and what a step did besides what was asked. */
export const slipText = {
  agreementNotActive: phrase('{number} is not an Active agreement.', '{number} n’est pas un contrat actif.'),
  bookedTwice: phrase(
    '{number} repeats days that {other} has on the same service, which would be billed twice: {days}.',
    '{number} reprend des jours que {other} porte déjà sur la même prestation, et qui seraient facturés deux fois : {days}.',
  ),
  futureMovement: phrase('This is dated {day}, in the future.', 'Ce mouvement est daté du {day}, dans le futur.'),
  invited: phrase('The invitation goes to {email}.', 'L’invitation part à {email}.'),
  noServerUrl: text(
    'It names no server, so it works only on this profile. For a team, run: comptoir settings set mail server-url=URL',
    'Elle ne nomme aucun serveur, et ne vaut donc que sur ce profil. Pour une équipe, lancez : comptoir settings set mail server-url=URL',
  ),
  noSupplierTax: phrase(
    'No supplier tax is given for {names}, so the forecast and the accruals count no VAT on its cost. Give a supplier-tax, 0% if none is due.',
    'Aucune TVA sous-traitant n’est indiquée pour {names} : les prévisions et les charges à payer n’en comptent pas. Indiquez supplier-tax, à 0 % si aucune n’est due.',
  ),
  noTax: phrase(
    'No tax was given, so there is no VAT on: {names}.',
    'Faute de taux, aucune TVA ne s’applique à : {names}.',
  ),
  sellerIncomplete: phrase(
    'A French invoice must state more about your company. Run: comptoir settings set company-info {settings}',
    'Une facture française doit en dire plus sur votre société. Lancez : comptoir settings set company-info {settings}',
  ),
  timesheetReopened: phrase(
    '{number} is a Draft again. Approve it to bill its days anew.',
    '{number} repasse en brouillon. Validez-le pour facturer ses jours à nouveau.',
  ),
  unbilledTimesheets: phrase(
    'Timesheets of that period that are not billed yet: {count}. The lock does not cover timesheets.',
    'Comptes rendus de cette période non facturés : {count}. Le verrou ne couvre pas les comptes rendus.',
  ),
};
