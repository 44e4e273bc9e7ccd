import { phrase, text } from '../text.ts';

/** How a customer wants to be billed. */
export const customerTermsText = {
  terms: text('Payment terms', 'Délai de paiement'),
  termsHint: text(
    '60 days, or end of month: eom-45, 45-eom, 30-eom-10',
    '60 jours, ou fin de mois : eom-45, 45-eom, 30-eom-10',
  ),
  agreementTermsHint: text(
    'If not the customer’s: 60, eom-45, 45-eom, 30-eom-10',
    'Sinon celui du client : 60, eom-45, 45-eom, 30-eom-10',
  ),
  billingEmail: text('Billing email', 'E-mail de facturation'),
  billingEmailHint: text(
    'Where invoices go, if elsewhere. Commas between several',
    'Destinataires des factures, séparés par des virgules',
  ),
  billingCc: text('Billing copy', 'Factures en copie à'),
  billingCcHint: text('Who gets a copy. Commas between several', 'Adresses en copie, séparées par des virgules'),
  language: text('Language', 'Langue'),
  languageHint: text(
    'Of its PDFs and mail; by default, the company’s',
    'De ses PDF et e-mails ; sinon celle de la société',
  ),
  tax: text('Default tax', 'TVA par défaut'),
  taxHint: text('For new lines and services that name none', 'Pour les nouvelles lignes et prestations sans TVA'),
  buyerReference: text('Buyer reference', 'Référence acheteur'),
  buyerReferenceHint: text(
    'What it wants on every invoice, such as a department code',
    'À rappeler sur chaque facture, tel un code service',
  ),
  eAddress: text('E-invoice address', 'Adresse de routage'),
  eAddressHint: text(
    'If not its SIREN: SIREN_SUFFIX, or SCHEME:ID abroad',
    'Des factures électroniques : SIREN_SUFFIXE ou SCHÉMA:ID',
  ),
  timesheet: text('Timesheet', 'Compte rendu d’activité'),
  strictContacts: text('Strict contacts', 'Fiches complètes exigées'),
  nameAlone: text(
    'For a name alone to be enough, run: comptoir settings set contacts strict-contacts=off',
    'Pour que le nom seul suffise, lancez : comptoir settings set contacts strict-contacts=off',
  ),
  isStrict: text('On: a contact needs all its details', 'Oui : un contact exige toutes ses coordonnées'),
  isLenient: text('Off: a name is enough', 'Non : un nom suffit'),
  switchStrictness: text('Turn on or off', 'Activer ou désactiver'),

  notTerms: phrase(
    'must be a number of days up to {max}, or such as eom-45, 45-eom or 30-eom-10',
    'doit être un nombre de jours jusqu’à {max}, ou de la forme eom-45, 45-eom ou 30-eom-10',
  ),
  notAddress: phrase('“{address}” is not an email address', '«\u00a0{address}\u00a0» n’est pas une adresse e-mail'),
  notEAddress: text(
    'must be a SIREN with an optional suffix (123456782_ACHATS), a scheme and an id (0208:0123456749), or an email address',
    'doit être un SIREN, avec ou sans suffixe (123456782_ACHATS), un schéma et un identifiant (0208:0123456749), ou une adresse e-mail',
  ),
  otherSiren: phrase(
    'The e-invoice address {address} does not start with this customer’s SIREN, {siren}.',
    'L’adresse de routage {address} ne commence pas par le SIREN de ce client, {siren}.',
  ),
  customersOnly: text('applies only to a customer', 'ne concerne que les clients'),
};
