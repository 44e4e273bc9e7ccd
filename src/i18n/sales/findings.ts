import { counted, phrase, text } from '../text.ts';

/** What is doubtful, and what to do about it. */
export const findingText = {
  outsideAgreement: phrase(
    '{number} books days outside the dates of {agreement}: {days}. Take them off, or change those dates once the customer agrees.',
    '{number} porte des jours hors de la période de {agreement} : {days}. Retirez-les, ou changez cette période après accord du client.',
  ),
  removeRepeat: text('Take them off one of the timesheets.', 'Retirez-les de l’un des comptes rendus.'),
  moreThanADay: phrase(
    '{number} and the consultant’s other time ({other}) make more than one day on: {days}. Correct one of them.',
    '{number} et le reste du temps du consultant ({other}) font plus d’une journée les : {days}. Corrigez l’un d’eux.',
  ),
  ownMoreThanADay: phrase(
    '{number} holds more than one day on: {days}. Correct those days.',
    '{number} porte plus d’une journée les : {days}. Corrigez ces jours.',
  ),
  raiseQuantity: phrase(
    'Correct the time, or raise the quantity on {number} once the customer agrees.',
    'Corrigez le temps, ou relevez la quantité de {number} après accord du client.',
  ),
  billedUnapproved: phrase(
    '{number} is billed, but not approved. Press a on it in Timesheets, or run: comptoir timesheet approve {number}',
    '{number} est facturé sans être validé. Appuyez sur a sur sa ligne dans Activité (CRA), ou lancez : comptoir timesheet approve {number}',
  ),
  leftOutWaiting: counted(
    [
      'The grouped invoice leaves out {names}, which is not approved. Approve it, then bill the month again.',
      'The grouped invoice leaves out {count} timesheets that are not approved: {names}. Approve them, then bill the month again.',
    ],
    [
      'La facture groupée omet {names}, qui n’est pas validé. Validez-le, puis refacturez le mois.',
      'La facture groupée omet {count} comptes rendus non validés : {names}. Validez-les, puis refacturez le mois.',
    ],
  ),
  leftOutMissing: counted(
    [
      'The grouped invoice lacks a timesheet: {names}. Have it entered and approved, then bill the month again.',
      'The grouped invoice lacks {count} timesheets: {names}. Have them entered and approved, then bill the month again.',
    ],
    [
      'Il manque un compte rendu à la facture groupée : {names}. Faites-le saisir et valider, puis refacturez le mois.',
      'Il manque {count} comptes rendus à la facture groupée : {names}. Faites-les saisir et valider, puis refacturez le mois.',
    ],
  ),
  notDue: phrase(
    'It bills a milestone or a period that falls due only on {day}. Wait for that month, or delete the draft.',
    'Elle facture un jalon ou une période qui n’échoit que le {day}. Attendez ce mois, ou supprimez le brouillon.',
  ),
  depositDraft: phrase(
    'Deposit {number} is still a draft, so it is not deducted. Issue it first, or delete it.',
    'L’acompte {number} est encore un brouillon, et n’est donc pas déduit. Émettez-le d’abord, ou supprimez-le.',
  ),
  linesReplaced: phrase(
    'Generated lines were changed or removed, yet still count as billed: {names}. Put them back, or delete the draft and bill again.',
    'Des lignes générées ont été modifiées ou retirées, mais comptent toujours comme facturées : {names}. Rétablissez-les, ou supprimez le brouillon et refacturez.',
  ),
  customerIncomplete: phrase(
    'A French invoice must state more about {name}: {fields}. Run: comptoir customer update {customer} {options}',
    'Une facture française doit en dire plus sur {name} : {fields}. Lancez : comptoir customer update {customer} {options}',
  ),
  noTax: phrase(
    'These lines have no tax, so nothing says why they bear no VAT: {names}. Give them one, on the agreement or the draft.',
    'Ces lignes n’ont pas de taux, et rien ne dit pourquoi elles sont sans TVA : {names}. Donnez-leur-en un, sur le contrat ou le brouillon.',
  ),
  noReason: phrase(
    'The tax “{name}” is 0% and gives no reason. Choose one that does, or run: comptoir tax update {id} --reason …',
    'Le taux « {name} » est à 0 % sans motif. Choisissez-en un qui en a un, ou lancez : comptoir tax update {id} --reason …',
  ),
  noVatNumber: phrase(
    'Reverse charge needs the VAT number of {name}, with its country code. Run: comptoir customer update {customer} --vat-number …',
    'L’autoliquidation exige le numéro de TVA de {name}, avec son code pays. Lancez : comptoir customer update {customer} --vat-number …',
  ),
  frenchVatAbroad: phrase(
    '{name} is a business in another EU country, and is charged French VAT. Choose a reverse-charge tax, on the agreement or the draft.',
    '{name} est une entreprise d’un autre pays de l’UE, et se voit facturer la TVA française. Choisissez un taux d’autoliquidation, sur le contrat ou le brouillon.',
  ),
  termsTooLong: phrase(
    'It falls due on {due}, past the legal limit of {limit} (60 days, or 45 days end of month). Shorten the terms, or the draft’s due date.',
    'L’échéance du {due} dépasse la limite légale du {limit} (60 jours, ou 45 jours fin de mois). Raccourcissez le délai, ou l’échéance du brouillon.',
  ),
  redated: phrase(
    'It is dated {day}, before the last issued invoice, so issuing moves it to {today}. To accept that, give it that date.',
    'Elle est datée du {day}, avant la dernière facture émise : l’émission la reportera au {today}. Pour l’accepter, donnez-lui cette date.',
  ),
  ownNumber: phrase(
    'A French e-invoice cannot be numbered “{number}”: it takes up to 35 of A-Z a-z 0-9 + - _ /. Change the draft’s number, and the prefix if it comes from there.',
    'Une facture électronique ne peut pas porter le numéro « {number} » : 35 caractères au plus, parmi A-Z a-z 0-9 + - _ /. Changez le numéro du brouillon, et le préfixe s’il en vient.',
  ),
  nextNumber: phrase(
    'A French e-invoice cannot have a number like “{number}”: it takes up to 35 of A-Z a-z 0-9 + - _ /. Run: comptoir settings set invoice number-prefix=…',
    'Une facture électronique ne peut pas porter un numéro tel que « {number} » : 35 caractères au plus, parmi A-Z a-z 0-9 + - _ /. Lancez : comptoir settings set invoice number-prefix=…',
  ),
  quantity: phrase(
    'A French e-invoice takes quantities of up to four decimals. Round these: {names}.',
    'Une facture électronique n’admet que quatre décimales dans une quantité. Arrondissez : {names}.',
  ),
  rate: phrase(
    'A French e-invoice cannot have VAT at {rate}%. Correct the tax “{name}”, or choose another.',
    'Une facture électronique ne peut pas porter de TVA à {rate} %. Corrigez le taux « {name} », ou choisissez-en un autre.',
  ),
};

export const strictText = {
  findings: text('Findings', 'Points à vérifier'),
  none: text('This row has no finding.', 'Cette ligne n’a rien à vérifier.'),
  strict: text('Strict', 'Mode strict'),
  hint: text(
    'An invoice that has findings stays a draft',
    'Une facture qui a des points à vérifier reste en brouillon',
  ),
  flagHelp: text(
    'Leave an invoice that has findings as a draft, and exit 5. --no-strict issues it whatever the setting',
    'Laisser en brouillon une facture qui a des points à vérifier, et sortir en 5. --no-strict l’émet malgré le réglage',
  ),
  held: phrase(
    '{number} stays a draft.\n{findings}\nFix that, or issue it as it is with: comptoir invoice mark-sent {id} --no-strict',
    '{number} reste en brouillon.\n{findings}\nCorrigez cela, ou émettez-la telle quelle avec : comptoir invoice mark-sent {id} --no-strict',
  ),
  heldInRun: text('left as a draft for its findings', 'laissée en brouillon, à vérifier'),
  heldCount: counted(
    [
      '{count} invoice stays a draft. Fix its findings and run this again, or add --no-strict.',
      '{count} invoices stay drafts. Fix their findings and run this again, or add --no-strict.',
    ],
    [
      '{count} facture reste en brouillon. Corrigez puis relancez, ou ajoutez --no-strict.',
      '{count} factures restent en brouillon. Corrigez puis relancez, ou ajoutez --no-strict.',
    ],
  ),
  heldInConsole: counted(
    ['{count} stays a draft until its findings are fixed.', '{count} stay drafts until their findings are fixed.'],
    ['{count} reste en brouillon jusqu’à correction.', '{count} restent en brouillon jusqu’à correction.'],
  ),
  followed: phrase(
    '{number} took the taxes and terms that {agreement} has now.',
    '{number} a repris les taux et le délai actuels de {agreement}.',
  ),
  goAhead: text('Go ahead?', 'Continuer ?'),
  anyway: text('Yes, anyway', 'Oui, quand même'),
};
