import { importColumnText as own } from '../../../i18n/admin/import-columns.ts';
import { commonText as common } from '../../../i18n/core/common.ts';
import { billText } from '../../../i18n/purchases/bills.ts';
import { employmentText } from '../../../i18n/work/absences.ts';
import { spellings } from '../words.ts';
import { emailNames, firstname, lastname, optional, required, username } from './shared.ts';

export const userColumns = {
  email: required('text', common.email, `${emailNames}, E-mail professionnel`),
  firstname: { ...firstname, neededUnless: ['fullname'] },
  lastname: { ...lastname, neededUnless: ['fullname'] },
  role: optional('text', own.role, 'Profil, Profile, Droits'),
  username,
  language: optional('text', own.language),
  status: {
    ...optional('word', common.status, 'État, Actif, Active, Enabled'),
    usual: 'active',
    isVague: true,
    words: {
      active: spellings('pending|enabled|yes|true|1|x|actif|en attente|invite|present|oui|vrai'),
      inactive: spellings('disabled|deleted|left|no|false|0|inactif|desactive|supprime|parti|sorti|non|faux'),
    },
  },
  fullname: optional('text', own.fullname, 'Name, Prénom Nom, Prénom et nom, Collaborateur'),
  starts: optional(
    'day',
    employmentText.starts,
    'Start, Start date, Hire date, Entrée, Date d’entrée, Date d’arrivée, Date d’embauche',
  ),
  ends: optional('day', employmentText.ends, 'End, End date, Leaving date, Sortie, Date de sortie, Date de départ'),
  iban: optional('code', billText.iban),
  bic: optional('code', billText.bic, 'SWIFT'),
  supplier: optional('text', own.supplier, 'Freelancer of, Subcontractor, Fournisseur'),
} as const;
