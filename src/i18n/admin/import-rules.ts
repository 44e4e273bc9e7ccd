import { counted, phrase, text } from '../text.ts';

/** What the server says of a spreadsheet's rows. */
export const importRuleText = {
  notMapping: phrase('“{value}” is not HEADER=COLUMN', '« {value} » n’est pas de la forme EN-TÊTE=COLONNE'),
  notWording: phrase('“{value}” is not WORD=MEANING', '« {value} » n’est pas de la forme MOT=SENS'),
  ignoredHeaders: counted(
    [
      '{count} column was not read: {headers}. To read it, use --map "HEADER=COLUMN".',
      '{count} columns were not read: {headers}. To read one, use --map "HEADER=COLUMN".',
    ],
    [
      '{count} colonne n’a pas été lue : {headers}. Pour la lire, utilisez --map "EN-TÊTE=COLONNE".',
      '{count} colonnes n’ont pas été lues : {headers}. Pour en lire une, utilisez --map "EN-TÊTE=COLONNE".',
    ],
  ),
  atLine: phrase('Line {line}: {message}', 'Ligne {line} : {message}'),
  moreNotices: phrase('… and {count} more warnings.', '… et {count} autres avertissements.'),
  needsDetail: phrase(
    '{reason}\nA list of {things} cannot be imported, as it lacks their detail: export it with “comptoir {command} --csv”.',
    '{reason}\nUne liste de {things} ne s’importe pas, faute de leur détail : exportez-le avec « comptoir {command} --csv ».',
  ),
  differsFromLine: phrase(
    'differs from line {line}, which has the same number',
    'diffère de la ligne {line}, qui porte le même numéro',
  ),
  otherInvoice: phrase(
    '{number} already exists, with another customer, date or total',
    '{number} existe déjà, avec un autre client, une autre date ou un autre total',
  ),
  wrongTotal: phrase('the lines come to {total}', 'les lignes totalisent {total}'),
  paidTooMuch: phrase('is more than the invoice’s total, {total}', 'dépasse le total de la facture, {total}'),
  notIssued: counted(
    ['{count} draft or cancelled invoice was left out.', '{count} draft or cancelled invoices were left out.'],
    [
      '{count} facture en brouillon ou annulée a été écartée.',
      '{count} factures en brouillon ou annulées ont été écartées.',
    ],
  ),
  notInvoices: counted(
    [
      '{count} quote, order or pro forma was left out. If it is an invoice, use --word "TYPE=invoice".',
      '{count} quotes, orders or pro formas were left out. If they are invoices, use --word "TYPE=invoice".',
    ],
    [
      '{count} devis, commande ou pro forma a été écarté. S’il s’agit d’une facture, utilisez --word "TYPE=invoice".',
      '{count} devis, commandes ou pro forma ont été écartés. S’il s’agit de factures, utilisez --word "TYPE=invoice".',
    ],
  ),
  otherDays: phrase(
    '{number} already has {days} for this service and date',
    '{number} porte déjà {days} pour cette prestation à cette date',
  ),
  sameDayAsLine: phrase(
    'line {line} has the same service and date, and together they make more than a day',
    'la ligne {line} porte la même prestation à la même date, et leur somme dépasse un jour',
  ),
  otherUnit: phrase(
    'is a time in another unit ({given}) than that of “{name}” ({wanted}); write it as a number, such as 0.5',
    'est une durée dans une autre unité ({given}) que celle de « {name} » ({wanted}) ; écrivez un nombre, comme 0,5',
  ),
  notWorked: counted(
    [
      '{count} row was left out as billed already, not billable, refused or only planned.',
      '{count} rows were left out as billed already, not billable, refused or only planned.',
    ],
    [
      '{count} ligne déjà facturée, non facturable, refusée ou seulement prévue a été écartée.',
      '{count} lignes déjà facturées, non facturables, refusées ou seulement prévues ont été écartées.',
    ],
  ),
  itemCurrency: phrase(
    'the price is in {found}, and items are priced in {wanted}; convert it',
    'le prix est en {found}, alors que les articles sont en {wanted} ; convertissez-le',
  ),
  pricedOtherwise: phrase(
    'is the price of another unit or period than the row’s; convert the row, or use --map "{column}={key}" if only the header is wrong',
    'est le prix d’une autre unité ou période que celle de la ligne ; convertissez la ligne, ou utilisez --map "{column}={key}" si seul l’en-tête est faux',
  ),
  timeOnPrice: phrase(
    'would multiply a fixed or recurring price by {quantity}; empty this cell, or use --map "{column}=quantity" if that is meant',
    'multiplierait un forfait ou un abonnement par {quantity} ; videz cette cellule, ou utilisez --map "{column}=quantity" si c’est voulu',
  ),
  ambiguous: phrase(
    '“{key}” names several records; write one of these instead: {choices}',
    '« {key} » désigne plusieurs fiches ; écrivez à la place l’un de ces noms : {choices}',
  ),
  sameRegistration: phrase(
    '{name} already has the registration {number}, so no second contact was made. To have both, give the row a username.',
    '{name} a déjà l’immatriculation {number} : aucun second contact n’a été créé. Pour avoir les deux, donnez un identifiant à la ligne.',
  ),
  emailTwice: text('is also another row’s', 'figure aussi sur une autre ligne'),
  invitationsHeld: counted(
    [
      '{count} user has not been told. When you are ready, run: comptoir user invite',
      '{count} users have not been told. When you are ready, run: comptoir user invite',
    ],
    [
      '{count} utilisateur n’a pas été prévenu. Le moment venu, lancez : comptoir user invite',
      '{count} utilisateurs n’ont pas été prévenus. Le moment venu, lancez : comptoir user invite',
    ],
  ),
  otherAgreement: phrase(
    '{number} already exists, with another customer',
    '{number} existe déjà, avec un autre client',
  ),
  cancelledAgreements: counted(
    ['{count} cancelled agreement was left out.', '{count} cancelled agreements were left out.'],
    ['{count} contrat annulé a été écarté.', '{count} contrats annulés ont été écartés.'],
  ),
  billedFromStart: phrase(
    '{number} will bill its fixed prices and its periods from its start. If some were billed elsewhere, lower the price or move the start.',
    '{number} facturera ses forfaits et ses périodes depuis son début. Si une partie a été facturée ailleurs, réduisez le prix ou décalez le début.',
  ),

  negativeExpenses: phrase(
    'Most amounts are negative, from line {line}. Say which way the signs go: --spending negative if these are spending, or --spending positive if they are refunds.',
    'La plupart des montants sont négatifs, dès la ligne {line}. Indiquez le sens des signes : --spending negative si ce sont des dépenses, ou --spending positive si ce sont des remboursements.',
  ),
  readAsRefund: phrase(
    '{amount} was read as a refund, which brings money in. If the signs go the other way, use --spending.',
    '{amount} a été lu comme un remboursement, qui fait entrer de l’argent. Si les signes sont inversés, utilisez --spending.',
  ),
  notPaid: counted(
    ['{count} expense that is not paid was left out.', '{count} expenses that are not paid were left out.'],
    ['{count} dépense non payée a été écartée.', '{count} dépenses non payées ont été écartées.'],
  ),
  vatOrRate: phrase(
    '“{column}” could hold amounts or rates: line {line} has {value} on {amount}. Say which with --map "{column}=vat" or --map "{column}=vatRate".',
    '« {column} » peut contenir des montants ou des taux : la ligne {line} porte {value} sur {amount}. Précisez avec --map "{column}=vat" ou --map "{column}=vatRate".',
  ),
  notVatRate: phrase(
    '{value} is no VAT rate; write 20 for 20%',
    '{value} n’est pas un taux de TVA ; écrivez 20 pour 20 %',
  ),
  vatAgainstAmount: text(
    'gives a VAT of the other sign than the amount',
    'donne une TVA de signe contraire au montant',
  ),

  blankQuantity: phrase(
    'the quantity of “{name}” is blank, and was read as 1.',
    'la quantité de « {name} » est vide, et a été lue comme 1.',
  ),
  blankTax: phrase(
    'the tax of “{name}” is blank, so it was read with none.',
    'la taxe de « {name} » est vide : la ligne a été lue sans taxe.',
  ),
  readAsRate: phrase(
    '{column}: {value} on line {line} was read as a rate. If the column holds amounts, use --map "{column}=vatAmount".',
    '{column} : {value} à la ligne {line} a été lu comme un taux. Si la colonne contient des montants, utilisez --map "{column}=vatAmount".',
  ),
  noRateGives: phrase(
    'none of the company’s tax rates gives {vat} on {net}; write a row for each rate',
    'aucun taux de la société ne donne {vat} sur {net} ; écrivez une ligne par taux',
  ),
  notDiscountRate: text('must be between 0 and 100', 'doit être compris entre 0 et 100'),
  discountLine: text('Discount', 'Remise'),
  otherTotal: phrase(
    'the lines come to {total}; if this column is something else, ignore it with --map "HEADER="',
    'les lignes totalisent {total} ; si cette colonne est autre chose, ignorez-la avec --map "EN-TÊTE="',
  ),
  paidAndDue: phrase(
    'does not make up the total, {total}, with what was paid',
    'ne donne pas le total, {total}, avec ce qui a été réglé',
  ),
  partialNeedsAmount: text(
    'a part payment needs its amount, in a column “Paid before” or “Amount due”',
    'un règlement partiel demande son montant, dans une colonne « Déjà réglé » ou « Reste dû »',
  ),
  paidButDue: phrase(
    'says paid, and the amounts leave {due} due',
    'indique payée, alors que les montants laissent {due} dû',
  ),
  readAsPaid: phrase(
    '{number} has a date in “{column}”, and was read as paid. If that is wrong, use --map "{column}=".',
    '{number} a une date dans « {column} », et a été lue comme payée. Sinon, utilisez --map "{column}=".',
  ),
  twoKinds: phrase(
    '{number} is both an invoice and a credit note; import them from two files',
    '{number} est à la fois une facture et un avoir ; importez-les de deux fichiers',
  ),
  looksLikeCredit: phrase(
    '{number} looks like a credit note; say “Invoice” or “Credit note” in a column “Type”',
    '{number} ressemble à un avoir ; indiquez « Facture » ou « Avoir » dans une colonne « Type »',
  ),
  noInvoiceToCredit: text(
    'this customer has no earlier invoice with that much left to credit; import the invoice first',
    'ce client n’a pas de facture antérieure sur laquelle imputer ce montant ; importez d’abord la facture',
  ),
  whichInvoice: phrase(
    'it could credit {numbers}; name one in a column “Credited invoice”',
    'il peut concerner {numbers} ; désignez-en une dans une colonne « Facture concernée »',
  ),
  otherParty: phrase(
    '{number} is another customer’s, or in another currency',
    '{number} est d’un autre client, ou dans une autre devise',
  ),
  credited: phrase(
    '{number} names no invoice, and was taken off {invoice}. A column “Credited invoice” would name another.',
    '{number} ne désigne pas de facture, et a été imputé sur {invoice}. Une colonne « Facture concernée » permet d’en désigner une autre.',
  ),
  alreadyDeducted: phrase(
    '{invoice} came with what was left to pay, which is taken to allow for {number}. So {due} is still due.',
    '{invoice} a été importée avec son reste à payer, qui est censé tenir compte de {number}. Il reste donc {due} à payer.',
  ),
  creditDiscounted: phrase(
    '{number} comes to {total}, since the discount of {invoice} applies to it too.',
    '{number} s’élève à {total}, car la remise de {invoice} s’y applique aussi.',
  ),
  wholeRow: text('row', 'ligne entière'),
};
