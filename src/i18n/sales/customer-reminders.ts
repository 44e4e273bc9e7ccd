import { counted, phrase, text } from '../text.ts';

/** One reminder for all that a customer is late with. */
export const customerReminderText = {
  title: text('Reminders due', 'Relances à envoyer'),
  remind: text('Remind', 'Relancer'),
  remindAll: text('Remind all', 'Tout relancer'),
  options: text('Step and interest', 'Niveau et pénalités'),
  step: text('Step', 'Niveau'),
  stepHint: text('Blank: it follows the earlier reminders', 'Vide : selon les relances précédentes'),
  steps: {
    1: text('Reminder', 'Relance'),
    2: text('Second reminder', 'Deuxième relance'),
    3: text('Formal notice', 'Mise en demeure'),
  },
  rate: text('Late interest, %', 'Pénalités, %'),
  rateHint: text('A yearly rate. It also claims €40 for each invoice', 'Taux annuel. Réclame aussi 40 € par facture'),
  invoices: text('Invoices', 'Factures'),
  overdue: text('Overdue', 'Échu'),
  interest: text('Interest', 'Pénalités'),
  fees: text('Fees', 'Indemnités'),
  confirm: text(
    'The customer gets one mail that lists their overdue invoices.',
    'Le client reçoit un seul e-mail, qui liste ses factures échues.',
  ),
  confirmSome: counted(
    ['Mail a reminder to {names}?', 'Mail a reminder to these {count} customers? {names}'],
    ['Envoyer une relance à {names} ?', 'Envoyer une relance à ces {count} clients ? {names}'],
  ),
  chasedFirmly: phrase(
    '{numbers}: a firmer reminder has already gone. Send the next with “comptoir customer remind”.',
    '{numbers} : une relance plus ferme est déjà partie. Envoyez la suivante avec « comptoir customer remind ».',
  ),
  reminded: text('Reminder sent.', 'Relance envoyée.'),
  sentTo: phrase('{step} sent to {name} ({email}): {numbers}', '{step} envoyée à {name} ({email}) : {numbers}'),
  noneDue: text('No customer is due a reminder.', 'Aucun client n’est à relancer.'),
  nothingOverdue: phrase('{name} has no overdue invoice.', '{name} n’a aucune facture échue.'),
  remindedLately: phrase(
    '{name} had a reminder on {last}. The next can go on {next}.',
    '{name} a reçu une relance le {last}. Prochaine relance possible le {next}.',
  ),
  covered: phrase(
    '{name} is not reminded, as their credit covers what is overdue. To use it: invoice apply {numbers}',
    'Pas de relance pour {name}, dont le crédit couvre l’échu. Pour l’imputer : invoice apply {numbers}',
  ),
  settled: text('its invoices are no longer overdue', 'ses factures ne sont plus en retard'),
  overtaken: text('another reminder has taken its place', 'une autre relance l’a remplacée'),
  summary: text(
    'Send each customer one reminder of their overdue invoices',
    'Envoyer à chaque client une seule relance de ses factures échues',
  ),
  overdueHelp: text('All who are overdue, as when none is named', 'Tous les clients en retard, comme sans argument'),
  dryRunHelp: text('List the reminders, and send none', 'Lister les relances, sans en envoyer'),
  stepHelp: text('Force the firmness: 1, 2 or 3', 'Imposer le niveau : 1, 2 ou 3'),
  interestHelp: text(
    'Claim late interest at this yearly rate, and €40 for each invoice',
    'Réclamer des pénalités à ce taux annuel, et 40 € par facture',
  ),
  about: text(
    'With no customer named, it reminds all who are overdue. A customer who was reminded within the company’s interval is passed over, so it is safe to run again, and from cron.',
    'Sans client indiqué, tous les clients en retard sont relancés. Un client relancé dans le délai fixé par la société est ignoré : la commande peut être répétée, y compris par cron.',
  ),
  line: counted(
    [
      '{number} of {date}: {amount}, due on {dueDate}, {count} day late',
      '{number} of {date}: {amount}, due on {dueDate}, {count} days late',
    ],
    [
      '{number} du {date} : {amount}, échue le {dueDate}, {count} jour de retard',
      '{number} du {date} : {amount}, échue le {dueDate}, {count} jours de retard',
    ],
  ),
  lineInterest: phrase('{line} (interest {interest})', '{line} (pénalités {interest})'),
};
