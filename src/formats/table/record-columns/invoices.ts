import { importColumnText as own } from '../../../i18n/admin/import-columns.ts';
import { commonText as common } from '../../../i18n/core/common.ts';
import { spellings } from '../words.ts';
import {
  category,
  currency,
  customer,
  gross,
  net,
  netNames,
  netPrice,
  notes,
  optional,
  required,
  tax,
  vatAmountNames,
  vatWord,
} from './shared.ts';

const discountWord = /\b(remises?|discounts?|rabais|ristourne|escompte|reduction)\b/;

/** A date or a tick under such a header may be all that says an invoice is paid. */
const paymentDoubt = {
  mayBe:
    /^(?!.*(limite|echeance|due|prevu|attendu|expected|delai|terms|condition|avant|relance|ligne|online)).*\b(reglements?|reglee?|paiements?|payee?|encaiss\w+|paid|payments?|settled|settlement)\b/,
  sparedBy: ['status', 'isPaid', 'paidOn', 'paidBefore', 'amountDue'],
} as const;

const status = {
  ...optional(
    'word',
    common.status,
    'État, State, Statut de paiement, Statut du paiement, État du paiement, Payment status, Statut de la facture, Invoice status',
  ),
  usual: 'open',
  words: {
    open: spellings(`sent|issued|unpaid|not paid|due|overdue|past due|late|pending|outstanding|viewed|posted|approved|final|
      finali[sz]ed|awaiting payment|authori[sz]ed|emis|envoye|impaye|non (paye|regle|solde|echu)|du|echu|en retard|en attente|
      en attente de (paiement|reglement)|en cours|a (payer|regler|encaisser|relancer|echoir|venir)|relance|ouvert|valide|
      finalise|facture|comptabilise|transmis|depose`),
    paid: spellings(
      `paid in full|fully paid|settled|refunded|applied|paye|regle|solde|encaisse|acquitte|lettre|rembourse|impute|deduit`,
    ),
    partial: spellings(`(part|partly|partial|partially) paid|partial payment|partiel(le)?|partiellement (paye|regle)e?|
      (paye|regle)e? (partiellement|en partie)|(paiement|reglement) partiel`),
    cancelled: spellings('draft|canceled|void|voided|deleted|brouillon|annule|supprime|provisoire'),
  },
} as const;

const type = {
  ...optional('word', own.documentType, 'Document type, Type de document, Type de pièce, Type de facture, Nature'),
  usual: 'invoice',
  isVague: true,
  words: {
    invoice: spellings(
      `fa|fac|fact|facture|inv|380|(facture (d'|de ))?(acompte|solde|situation|vente)|(deposit|final|sales) invoice`,
    ),
    credit: spellings(`av|avoir|facture d'avoir|note de credit|credit (note|memo)|cn|381`),
    ignored: spellings('devis|quote|quotation|estimate|(facture )?pro ?forma|(bon de )?commande|order'),
  },
} as const;

/** What invoices and credit notes share. A row with only its `net` is a whole document. */
const lineColumns = {
  name: {
    ...optional('text', own.lineName, 'Description, Libellé, Item, Article, Service, Prestation, Objet'),
    neededUnless: ['net'],
  },
  quantity: {
    ...optional(
      'time',
      common.quantity,
      'Qty, Qté, Days, Jours, Nombre de jours, Nb jours, Nb de jours, Hours, Heures, Nombre d’heures, Nb heures',
    ),
    mayBe:
      /^(?!.*(retard|echeance|delai|paiement|reglement|due|late|terms|pay)).*\b(jours?|days?|heures?|hours?|hrs|qte|qty|quantites?|units|unites)\b/,
    sparedBy: ['net', 'total', 'invoiceTotal'],
  },
  price: {
    ...optional('decimal', own.unitPrice, 'Price, Prix, Prix unitaire, Prix HT, PU HT, PU'),
    ...netPrice,
    neededUnless: ['net'],
    alteredBy: /\b(port|shipping|frais|fees?|retenue|withholding|majoration|surcharge)\b/,
  },
  tax: { ...tax, mayBe: vatWord },
} as const;

const figureColumns = {
  discountRate: {
    ...optional('decimal', own.discountRate, 'Discount %, Remise %, Rabais %, Réduction %'),
    measure: 'rate',
    mayBe: discountWord,
  },
  lineDiscount: { ...optional('decimal', own.lineDiscount, 'Discount excl. VAT'), ...net, mayBe: discountWord },
  vatAmount: {
    ...optional('decimal', own.vatAmount, `VAT €, TVA €, Tax €, Taxe €, ${vatAmountNames}`),
    measure: 'amount',
    mayBe: vatWord,
  },
  net: { ...optional('decimal', own.net, netNames), ...net },
  /** Only to check the lines against. */
  total: optional('decimal', own.total, 'Montant TTC, TTC, Total incl. VAT, Amount incl. VAT, Total, Montant, Amount'),
} as const;

const creditedNames =
  'Facture d’origine, Facture liée, Facture initiale, Facture créditée, Original invoice, Related invoice';

export const invoiceColumns = {
  number: required(
    'code',
    common.number,
    'Invoice number, Invoice no, Invoice, N° de facture, N° facture, Numéro de facture, Facture',
  ),
  customer,
  issuedate: required('day', own.issueDate, 'Issue date, Date d’émission, Date facture, Date'),
  duedate: optional('day', own.dueDate, 'Date d’échéance'),
  ...lineColumns,
  paidBefore: {
    ...optional(
      'decimal',
      own.paidBefore,
      'Paid, Amount paid, Payé, Déjà payé, Réglé, Montant réglé, Montant payé, Encaissé, Montant encaissé',
    ),
    ...gross,
    mayBe:
      /\b(acomptes?|deposits?|encaisse|regle|paye|paid|recus?|received|avoirs?|credited)\b|^((total|montant) (des? |du )?)?(reglement|paiement|payment|versement|encaissement)s?( \d| ?\(.*\))?$/,
    orFlag: { key: 'isPaid', header: /^(paid|(deja)?(paye|regle|encaisse))$/ },
  },
  invoiceTotal: { ...optional('decimal', own.invoiceTotal), ...gross },
  discount: { ...optional('decimal', own.discount), ...gross, mayBe: discountWord },
  reference: optional('code', common.reference, 'Ref, SKU'),
  unit: optional('text', own.unit),
  orderNumber: optional('code', common.orderNumber, 'PO, Commande'),
  category,
  currency,
  exchangeRate: optional('decimal', own.exchangeRate),
  serviceStart: optional('day', own.serviceStart),
  serviceEnd: optional('day', own.serviceEnd),
  notes,
  status,
  type,
  credits: optional('code', own.credits, creditedNames),
  ...figureColumns,
  amountDue: {
    ...optional(
      'decimal',
      own.amountDue,
      'Reste à payer, Reste à régler, Restant dû, Solde dû, Solde, Montant dû, Balance due, Balance, Outstanding',
    ),
    ...gross,
    mayBe: /\b(reste|restant|solde|balance|amount due|outstanding|unpaid|impaye)\b/,
  },
  /** The total in some tools, and what is left of it in others. */
  payable: {
    ...optional('decimal', own.payable, 'Total à payer, Montant à payer, À payer, Amount payable'),
    measure: 'amount',
  },
  paidOn: {
    ...optional(
      'day',
      own.paidOn,
      'Réglée le, Encaissée le, Date paid, Date d’encaissement, Date de paiement, Date de règlement, Payment date, Date du règlement, Date du paiement, Date règlement, Date paiement, Payé le, Réglé le, Soldée le, Paid date, Date settled, Settled on',
    ),
    ...paymentDoubt,
  },
  isPaid: { ...optional('flag', own.isPaid, 'Réglée, Soldée, Encaissée'), ...paymentDoubt },
} as const;

export const creditNoteColumns = {
  number: required(
    'code',
    common.number,
    'Credit note, Credit note number, Avoir, N° d’avoir, N° avoir, Numéro d’avoir',
  ),
  customer,
  issuedate: required('day', common.date, 'Issue date, Date d’émission, Date de l’avoir'),
  credits: optional(
    'code',
    own.credits,
    `${creditedNames}, Invoice, Invoice number, Facture, N° de facture, N° facture`,
  ),
  ...lineColumns,
  reference: invoiceColumns.reference,
  unit: invoiceColumns.unit,
  currency,
  notes: optional('text', common.notes, 'Reason, Motif, Comment, Commentaire'),
  status,
  type: { ...type, usual: 'credit' },
  ...figureColumns,
} as const;
