import { importColumnText as own } from '../../../i18n/admin/import-columns.ts';
import { commonText as common } from '../../../i18n/core/common.ts';
import { billText } from '../../../i18n/purchases/bills.ts';
import { customerTermsText } from '../../../i18n/reference/customer-terms.ts';
import { spellings } from '../words.ts';
import {
  category,
  currency,
  customer,
  netPrice,
  notes,
  optional,
  required,
  tax,
  termsNames,
  vatWord,
} from './shared.ts';

export const agreementColumns = {
  number: optional(
    'code',
    common.number,
    'Agreement, Contrat, Contract, N° de contrat, N° contrat, Numéro de contrat, Agreement number',
  ),
  customer,
  start: required('day', own.start, 'Start date, From, Date de début, Date début, Du'),
  end: required('day', own.end, 'End date, To, Date de fin, Date fin, Au'),
  service: required('text', own.service, 'Mission, Désignation, Libellé, Description, Name, Intitulé, Objet'),
  quantity: optional(
    'time',
    common.quantity,
    'Qty, Qté, Days, Jours, Nombre de jours, Nb jours, Jours commandés, Hours, Heures, Nombre d’heures, Nb heures',
  ),
  salePrice: {
    ...required(
      'decimal',
      own.salePrice,
      'Prix de vente HT, TJM, TJM HT, TJM vente, TJM de vente, TJM client, Day rate, Daily rate, Rate, Tarif, Price, Prix, Prix HT, Unit price, Prix unitaire, Prix unitaire HT, PU HT, Tarif journalier, Taux journalier, Taux horaire, Tarif horaire, Hourly rate, Prix mensuel, Tarif mensuel, Monthly rate',
    ),
    ...netPrice,
    alteredBy: /\b(remises?|discounts?|rabais|ristourne)\b/,
  },
  purchasePrice: {
    ...optional(
      'decimal',
      own.purchasePrice,
      'Prix d’achat HT, TJM achat, TJM d’achat, CJM, Cost, Coût, Coût journalier',
    ),
    ...netPrice,
    mayBe: /\b(achat|purchase|cout|cost)\b/,
  },
  tax: { ...tax, names: [...tax.names, 'customerTax'], mayBe: vatWord },
  consultant: optional('text', common.consultant, 'Intervenant, Collaborateur'),
  supplier: optional('text', own.supplier, 'Fournisseur, Subcontractor'),
  orderNumber: optional('code', common.orderNumber, 'PO, Commande, Bon de commande, N° de commande, Purchase order'),
  kind: {
    ...optional('word', own.kind, 'Type, Type de prestation, Type de contrat, Mode de facturation, Facturation'),
    usual: 'time',
    isVague: true,
    words: {
      time: spellings('t&m|time (and|&) materials?|(en )?regie|(au )?temps( passe)?|assistance technique|at'),
      fixed: spellings('fixed (price|fee)|(au )?forfait|forfaitaire|prix fixe'),
      recurring: spellings('subscription|retainer|abonnement|recurrent'),
    },
  },
  unit: {
    ...optional('word', own.unit),
    words: {
      day: spellings('d|j|jour|journee|jh'),
      hour: spellings('h|heure'),
      unit: spellings('u|unite|piece|lot|forfait|mois|month'),
    },
  },
  every: {
    ...optional('word', own.every, 'Frequency, Fréquence'),
    words: {
      month: spellings('monthly|mois|mensuel(le)?'),
      quarter: spellings('quarterly|trimestre|trimestriel(le)?'),
      year: spellings('yearly|annual|an|annee|annuel(le)?'),
    },
  },
  ahead: optional('flag', own.ahead, 'Terme à échoir'),
  status: {
    ...optional('word', common.status, 'État, State'),
    usual: 'active',
    words: {
      active: spellings(
        'signed|accepted|running|ongoing|open|actif|en cours|signe|accepte|valide|ouvert|gagne|a venir',
      ),
      draft: spellings('quote|sent|proposal|brouillon|devis|proposition|envoye|en attente|en negociation|a signer'),
      closed: spellings('ended|finished|completed|expired|clos|cloture|termine|fini|echu|expire|resilie|ferme|archive'),
      cancelled: spellings('canceled|declined|lost|annule|refuse|perdu|abandonne'),
    },
  },
  reference: optional('code', common.reference, 'Ref'),
  terms: optional('code', customerTermsText.terms, termsNames),
  currency,
  category,
  supplierTax: { ...optional('text', own.supplierTax), measure: 'rate' },
  supplierCategory: optional('text', own.supplierCategory),
  purchaseCurrency: optional('code', billText.purchaseCurrency),
  notes,
} as const;
