import { importColumnText as own } from '../../../i18n/admin/import-columns.ts';
import { commonText as common } from '../../../i18n/core/common.ts';
import { either, no, spellings, yes } from '../words.ts';
import { customer, notes, optional, required } from './shared.ts';

const unbillable =
  spellings(`(conge|absence|arret)s?( .*)?|cp|rtt|maladie|(jour )?ferie|absent|vacances|inter ?contrat|interne|
  non facturable|(non ?|not |un)billable|(.* )?(leave|holiday)|vacation|pto|sick|sickness|(day|time) off|bench|internal`);

export const dayColumns = {
  date: required('day', common.date),
  customer,
  service: required('text', own.service, 'Mission'),
  days: required('time', common.days, 'Quantity, Quantité, Durée, Temps, Nombre de jours, Nb jours, Hours, Heures'),
  consultant: optional('text', common.consultant, 'Intervenant'),
  agreement: optional('code', common.agreement, 'Contract'),
  number: optional('code', common.number, 'Timesheet, CRA'),
  notes,
  unit: optional('text', own.unit),
  status: {
    ...optional('word', common.status, 'État, State'),
    usual: 'worked',
    isVague: true,
    words: {
      worked:
        spellings(`draft|sent|submitted|pending|approved|to (bill|invoice)|unbilled|billable|done|brouillon|envoye|soumis|saisi|en attente|
        en cours|a valider|valide|approuve|non facture|facturable|a facturer|signe|realise|travaille|effectue`),
      ignored: either(
        spellings(`rejected|refused|cancell?ed|deleted|planned|invoiced|billed|paid|refuse|rejete|annule|supprime|prevu|
        planifie|(deja )?facture|paye`),
        unbillable,
      ),
    },
  },
  billable: {
    ...optional('word', own.billable, 'À facturer'),
    words: { worked: either(yes, spellings('billable|facturable')), ignored: either(no, unbillable) },
  },
  /** Any other word is some kind of work. */
  activity: {
    ...optional(
      'text',
      own.activity,
      'Type, Type d’activité, Type de journée, Nature, Catégorie, Category, Activity type',
    ),
    usual: 'worked',
    isVague: true,
    words: { worked: spellings('work|travail'), ignored: unbillable },
  },
} as const;
