import { phrase, text } from '../text.ts';

/** What every printed document says. */
export const pdfText = {
  page: phrase('page {page}/{pages}', 'page {page}/{pages}'),
  notes: text('Notes', 'Remarques'),
  orderNumber: text('Order number', 'N° de commande'),
  buyerReference: text('Your reference', 'Votre référence'),
  agreement: text('Agreement', 'Contrat'),
  siren: phrase('SIREN {number}', 'SIREN {number}'),
  siret: phrase('SIRET {number}', 'SIRET {number}'),
  registration: phrase('Registration no. {number}', 'Immatriculation {number}'),
  vatNumber: phrase('VAT no. {number}', 'N° TVA {number}'),
  rcs: phrase('RCS {registry}', 'RCS {registry}'),
  capital: phrase('Share capital {capital}', 'Capital de {capital}'),
  formAndCapital: phrase('{form} with a share capital of {capital}', '{form} au capital de {capital}'),
};

export const invoicePdfText = {
  invoice: text('Invoice', 'Facture'),
  creditNote: text('Credit note', 'Avoir'),
  draft: text('DRAFT', 'BROUILLON'),
  seller: text('From', 'Émetteur'),
  buyer: text('Bill to', 'Client'),
  invoiceDate: text('Invoice date', 'Date de facture'),
  creditNoteDate: text('Credit note date', 'Date de l’avoir'),
  dueDate: text('Payment due', 'Échéance'),
  servicePeriod: text('Service period', 'Période de prestation'),
  period: phrase('{start} to {end}', 'du {start} au {end}'),
  corrects: text('Corrects invoice', 'Facture d’origine'),
  corrected: phrase('{number} of {date}', '{number} du {date}'),
  supply: text('Supply', 'Nature de l’opération'),
  supplies: {
    services: text('Services', 'Prestation de services'),
    goods: text('Goods', 'Livraison de biens'),
    both: text('Goods and services', 'Biens et services'),
  },
  reference: text('Ref.', 'Réf.'),
  item: text('Description', 'Désignation'),
  quantity: text('Quantity', 'Quantité'),
  days: phrase('{quantity} d', '{quantity} j'),
  hours: phrase('{quantity} h', '{quantity} h'),
  price: text('Unit price', 'Prix unitaire HT'),
  vat: text('VAT', 'TVA'),
  amount: text('Amount', 'Montant HT'),
  vatRate: text('VAT rate', 'Taux de TVA'),
  vatBase: text('Taxable amount', 'Base HT'),
  subtotal: text('Subtotal', 'Total HT'),
  discount: text('Discount before tax', 'Remise HT'),
  adjustment: text('Adjustment before tax', 'Ajustement HT'),
  net: text('Net amount', 'Net HT'),
  total: text('Total', 'Total TTC'),
  creditTotal: text('Total credited', 'Total avoir TTC'),
  paid: text('Payments', 'Déjà réglé'),
  credited: text('Credit notes', 'Avoirs'),
  due: text('Amount due', 'Reste à payer'),
  homeVat: phrase(
    'VAT in {home}: {amount} (1 {home} = {rate} {foreign})',
    'TVA en {home}\u00a0: {amount} (1 {home} = {rate} {foreign})',
  ),
  iban: text('Pay by transfer to IBAN', 'Règlement par virement, IBAN'),
  bic: text('BIC', 'BIC'),
  paymentReference: text('Payment reference', 'Référence à rappeler'),
  terms: text('Terms', 'Conditions de règlement'),
};

export const timesheetPdfText = {
  timesheet: text('Timesheet', 'Compte rendu d’activité'),
  seller: text('Provider', 'Prestataire'),
  buyer: text('Customer', 'Client'),
  month: text('Month', 'Mois'),
  consultant: text('Consultant', 'Consultant'),
  status: text('Status', 'Statut'),
  approved: text('Approved', 'Validé'),
  notApproved: text('Awaiting approval', 'En attente de validation'),
  worked: text('Time worked', 'Temps travaillé'),
  holiday: text('Holiday', 'Férié'),
  dayOff: text('Weekend or public holiday', 'Week-end ou jour férié'),
  service: text('Service', 'Prestation'),
  days: text('Days', 'Jours'),
  total: text('Total', 'Total'),
  consultantSigns: text('The consultant', 'Le consultant'),
  customerSigns: text('For the customer', 'Pour le client'),
  dateAndSignature: text('Date and signature', 'Date et signature'),
  nameDateAndSignature: text('Name, date and signature', 'Nom, date et signature'),
};

export const pdfProblemText = {
  damagedLogo: text(
    'The logo is damaged or not a PNG or JPEG image, so the PDF has none. Upload it again in the company settings.',
    'Le logo est endommagé ou n’est pas une image PNG ou JPEG : le PDF n’en porte pas. Déposez-le de nouveau dans Réglages › Ma société.',
  ),
  largeLogo: phrase(
    'The logo has {width} × {height} pixels, more than the {millions} million that a PDF takes. Upload a smaller one in the company settings.',
    'Le logo fait {width} × {height} pixels, plus que les {millions} millions qu’un PDF accepte. Déposez-en un plus petit dans Réglages › Ma société.',
  ),
  cmykLogo: text(
    'A Factur-X PDF cannot carry a CMYK logo, so this one has none. Upload the logo in RGB in the company settings.',
    'Un PDF Factur-X ne peut pas porter de logo en CMJN : celui-ci n’en a pas. Déposez le logo en RVB dans Réglages › Ma société.',
  ),
  missingCharacters: phrase(
    'The PDF’s font lacks {characters}. A superadmin can name a font that has what is missing: comptoir settings set invoice font=FILE',
    'La police du PDF ne contient pas {characters}. Un superadministrateur peut indiquer une police complète : comptoir settings set invoice font=FICHIER',
  ),
  andMore: phrase('{listed} and {count} more', '{listed} et {count} de plus'),
  unreadableFont: phrase(
    'The font file {path} is missing or cannot be read. Name another one, or none: comptoir settings set invoice font=FILE',
    'Le fichier de police {path} est introuvable ou illisible. Indiquez-en un autre, ou aucun : comptoir settings set invoice font=FICHIER',
  ),
  fontTooLarge: phrase(
    '{path} is larger than the {megabytes} MB that a font may have.',
    '{path} dépasse les {megabytes} Mo permis pour une police.',
  ),
  fontReplaced: phrase(
    '{reason} The built-in font was used instead. Have a superadmin name a smaller one.',
    '{reason} La police intégrée l’a remplacée. Faites-en indiquer une plus légère par un superadministrateur.',
  ),
  fontIsReserved: text(
    'Only a superadmin can name a font, as it is a file on the server. You can keep the present one or clear it.',
    'Seul un superadministrateur peut indiquer une police, car c’est un fichier du serveur. Vous pouvez garder l’actuelle ou l’effacer.',
  ),
  notAFont: phrase(
    '{path} is not a usable TrueType or OpenType font. Name another one, or none: comptoir settings set invoice font=FILE',
    '{path} n’est pas une police TrueType ou OpenType utilisable. Indiquez-en une autre, ou aucune : comptoir settings set invoice font=FICHIER',
  ),
};
