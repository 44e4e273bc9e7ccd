import { phrase, text } from '../text.ts';

export const jobsText = {
  unusedUploads: text('Unused uploads', 'Fichiers inutilisés'),
  run: text('Do the background work that is due, once', 'Exécuter une fois les tâches de fond arrivées à échéance'),
  aboutRun: text(
    'Retries the queued mail whose wait is over, and removes unused uploads, as a server does by itself. It is meant for cron, and is safe beside a server or another run.',
    'Retente l’envoi des e-mails dont le délai d’attente est écoulé et supprime les fichiers inutilisés, comme un serveur le fait de lui-même. Prévue pour cron, la commande peut tourner en même temps qu’un serveur ou qu’une autre exécution.',
  ),
  aboutCompanies: text(
    'It works for your company, or for every company if you are a superadmin.',
    'Elle traite votre société, ou toutes les sociétés si vous êtes super-administrateur.',
  ),
  aboutOutput: text(
    'In a pipe, each job that had work prints its name and how much was done, dropped and failed. With nothing due, nothing is printed.',
    'Dans un tube, chaque tâche qui avait du travail affiche son nom et le nombre de réussites, d’abandons et d’échecs. S’il n’y a rien à faire, rien n’est affiché.',
  ),
  nothingDue: text('Nothing is due.', 'Rien à faire pour l’instant.'),
  tally: phrase(
    '{label}: {done} done, {dropped} dropped, {failed} failed',
    '{label} : réussites {done}, abandons {dropped}, échecs {failed}',
  ),
  failedElsewhere: phrase(
    '{label}: work failed for {company}, whose admins can see why.',
    '{label} : échec pour {company}, dont les administrateurs peuvent voir le motif.',
  ),
};
