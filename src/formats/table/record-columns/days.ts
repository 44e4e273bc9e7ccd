import { importColumnText as own } from '../../../i18n/admin/import-columns.ts';
import { commonText as common } from '../../../i18n/core/common.ts';
import { spellings } from '../words.ts';
import { customer, notes, optional, required } from './shared.ts';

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
        spellings(`draft|sent|submitted|pending|approved|invoiced|billed|done|brouillon|envoye|soumis|saisi|en attente|
        en cours|a valider|valide|approuve|facture|a facturer|signe|realise|travaille|effectue`),
      ignored: spellings('rejected|refused|cancell?ed|deleted|planned|refuse|rejete|annule|supprime|prevu|planifie'),
    },
  },
} as const;
