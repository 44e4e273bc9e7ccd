import { counted, phrase, text } from '../text.ts';

export const billText = {
  labels: {
    one: text('Bill', 'Facture fournisseur'),
    many: text('Bills', 'Factures fournisseurs'),
    create: text('New bill', 'Nouvelle facture fournisseur'),
    edit: text('Edit bill', 'Modifier la facture fournisseur'),
  },
  bill: text('Bill', 'Facture'),
  credit: text('Credit note', 'Avoir'),
  received: text('To approve', 'À valider'),
  approved: text('Approved', 'Validée'),
  paid: text('Paid', 'Payée'),
  used: text('Used', 'Soldé'),
  supplier: text('Supplier', 'Fournisseur'),
  refused: text('Refused', 'Refusée'),
  awaited: text('Awaited', 'Attendue'),
  differs: text('Differs', 'Écart'),
  inRun: text('In a run', 'En remise'),
  newIban: text('New IBAN', 'Nouvel IBAN'),
  numberHint: text('The supplier’s own', 'Celui du fournisseur'),
  dueDate: text('Due date', 'Échéance'),
  dueDateHint: text('By default, on the supplier’s terms', 'À défaut, selon les conditions du fournisseur'),
  lines: text('Lines', 'Lignes'),
  net: text('Before tax', 'HT'),
  vat: text('VAT', 'TVA'),
  statedHint: text('Only where the supplier rounds otherwise', 'Seulement si le fournisseur arrondit autrement'),
  prepaid: text('Prepaid', 'Déjà réglé'),
  payable: text('Payable', 'Net à payer'),
  amountDue: text('Amount due', 'Reste dû'),
  expected: text('Expected', 'Attendu'),
  difference: text('Difference', 'Écart'),
  differenceDays: text('Difference in days', 'Écart en jours'),
  billed: text('Billed', 'Facturé'),
  monthHint: text(
    'The work that it is checked against. Found if left empty',
    'Le travail à rapprocher. Trouvé s’il reste vide',
  ),
  corrects: text('Corrects', 'Corrige'),
  correctsHint: text('The bill that this credit note lowers', 'La facture que cet avoir réduit'),
  iban: text('IBAN', 'IBAN'),
  bic: text('BIC', 'BIC'),
  ibanHint: text(
    'As the bill gives it. Another than the supplier’s must be confirmed',
    'Celui de la facture. À confirmer s’il diffère de la fiche',
  ),
  ibanConfirmedBy: text('IBAN confirmed by', 'IBAN confirmé par'),
  personIbanHint: text('Where payment runs repay their claims', 'Pour rembourser ses frais par virement'),
  termsHint: text(
    'When its bills fall due: 30, eom-45, 45-eom. By default 30 days',
    'Échéance de ses factures : 30, fdm-45, 45-fdm. À défaut, 30 jours',
  ),
  referenceHint: text(
    'What the transfer must quote, if not the number',
    'À citer dans le virement, si ce n’est pas le numéro',
  ),
  goods: text('Goods', 'Biens'),
  goodsHint: text(
    'VAT on goods is deducted at once, and on services when paid',
    'La TVA se déduit aussitôt sur les biens, au paiement sur les services',
  ),
  onDebits: text('VAT on debits', 'TVA sur les débits'),
  onDebitsHint: text(
    'Its bills say so: their VAT is deducted at once',
    'Ses factures le mentionnent : leur TVA se déduit aussitôt',
  ),
  addressee: text('Addressed to', 'Adressée à'),
  purchaseCurrency: text('Purchase currency', 'Devise d’achat'),
  purchaseCurrencyHint: text(
    'That of the purchase prices, if not the agreement’s',
    'Celle des prix d’achat, si ce n’est pas celle du contrat',
  ),
  unnamedLine: text('Other amounts', 'Autres montants'),
  offset: text('Credit note applied', 'Avoir imputé'),
  offsets: text('applied credit notes', 'avoirs imputés'),
  settlements: text('Payments', 'Règlements'),
  original: text('Original', 'Original'),
  openOriginal: text('Open the original', 'Ouvrir l’original'),
  approve: text('Approve', 'Valider'),
  approveSummary: text('Approve it for payment, and book it', 'Donner le bon à payer, et la comptabiliser'),
  strictHelp: text(
    'Leave a bill that asks for more than its days. That is the default for several at once',
    'Laisser une facture qui dépasse ses jours. C’est le défaut pour plusieurs à la fois',
  ),
  refuse: text('Refuse', 'Refuser'),
  pay: text('Pay', 'Payer'),
  paySummary: text(
    'Record a payment of it, or the refund of a credit note',
    'Enregistrer son paiement, ou le remboursement d’un avoir',
  ),
  amountHint: text('By default, all that is due', 'À défaut, tout le reste dû'),
  existingPayment: text('Recorded payment', 'Paiement déjà saisi'),
  existingPaymentHint: text(
    'The id of an expense or a payment that paid it',
    'L’identifiant de la dépense ou du paiement qui l’a réglée',
  ),
  apply: text('Apply', 'Imputer'),
  applySummary: text(
    'Set a credit note against its supplier’s open bills',
    'Imputer un avoir sur les factures ouvertes de son fournisseur',
  ),
  confirmIban: text('Confirm the IBAN', 'Confirmer l’IBAN'),
  confirmIbanSummary: text(
    'Let a run pay it to the IBAN that it gives',
    'Permettre de la payer sur l’IBAN qu’elle indique',
  ),
  confirmIbanQuestion: phrase(
    'Pay this bill to {iban}? Ask the supplier first, on a number that you already have.',
    'Payer cette facture sur {iban} ? Appelez d’abord le fournisseur, à un numéro déjà connu.',
  ),
  approvedDone: text('Bill approved!', 'Facture validée !'),
  refusedDone: text('Bill refused.', 'Facture refusée.'),
  paidDone: text('Payment recorded!', 'Paiement enregistré !'),
  appliedDone: text('Credit note applied!', 'Avoir imputé !'),
  ibanDone: text('IBAN confirmed, for this bill only.', 'IBAN confirmé, pour cette facture seulement.'),
  import: text('Import e-invoices', 'Importer des factures électroniques'),
  importBrief: text('Import', 'Importer'),
  importSummary: text('Read Factur-X, CII and UBL invoices as bills', 'Lire des factures Factur-X, CII et UBL'),
  importHint: text(
    'A Factur-X, XML or plain PDF file, or a folder of them',
    'Un fichier Factur-X, XML ou PDF simple, ou leur dossier',
  ),
  createSupplierHelp: text('Create a supplier that is not known yet', 'Créer le fournisseur s’il est inconnu'),
  supplierHelp: text(
    'Whose bills they are, where the file does not tell',
    'Leur fournisseur, si le fichier ne suffit pas',
  ),
  createSupplier: text('Create this supplier from the bill?', 'Créer ce fournisseur d’après la facture ?'),
  imported: text('Bill imported!', 'Facture importée !'),
  wouldImport: text('Would be imported:', 'Serait importée :'),
  importedCount: counted(
    ['{count} bill imported.', '{count} bills imported.'],
    ['{count} facture importée.', '{count} factures importées.'],
  ),
  emptyFolder: text('This folder holds no PDF or XML file.', 'Ce dossier ne contient aucun fichier PDF ou XML.'),
  enterByHand: phrase(
    'Enter it with: comptoir bill create --supplier … --number … --line … --attach {path}',
    'Saisissez-la avec : comptoir bill create --supplier … --number … --line … --attach {path}',
  ),
  toApprove: counted(
    ['{count} bill', '{count} bills'],
    ['{count} facture fournisseur', '{count} factures fournisseurs'],
  ),
  boardHelp: text(
    'Show the suppliers’ bills in place of the sales',
    'Afficher les factures fournisseurs à la place des ventes',
  ),
  sales: text('Sales', 'Ventes'),
  purchases: text('Bills', 'Achats'),
  noneAwaited: text(
    'No supplier has approved days or a bill in this month.',
    'Aucun fournisseur n’a de jours validés ni de facture ce mois-ci.',
  ),
  nothingToApprove: text('This row has no bill to approve.', 'Cette ligne n’a pas de facture à valider.'),
  notAwaited: text('This row awaits no bill.', 'Cette ligne n’attend pas de facture.'),
  request: text('Ask for the bill', 'Demander la facture'),
  requestSummary: text(
    'Mail suppliers the figures of the bills that are awaited',
    'Envoyer aux fournisseurs les montants des factures attendues',
  ),
  requestOnlyHelp: text('Only this supplier', 'Seulement ce fournisseur'),
  confirmRequest: phrase('Mail {name} the figures to bill?', 'Envoyer à {name} les montants à facturer ?'),
  requested: counted(
    ['{count} supplier asked.', '{count} suppliers asked.'],
    ['{count} fournisseur sollicité.', '{count} fournisseurs sollicités.'],
  ),
  requestLine: phrase(
    '- {name}: {time}, {amount} before tax. Please quote {number}.',
    '- {name} : {time}, {amount} HT. Merci de citer {number}.',
  ),
  payables: text('Payables', 'Dettes fournisseurs'),
  payablesSummary: text('What we owe, by how late it is', 'Ce que nous devons, par ancienneté'),
  payablesNote: text(
    'Approved bills and claims, VAT included, by days past the due date',
    'Factures et notes de frais validées, TTC, par jours de retard',
  ),
  payee: text('Payee', 'Bénéficiaire'),
  billHelp: text('Pay this bill, by default what is due', 'Régler cette facture fournisseur, à défaut son reste dû'),
  claimHelp: text('Repay this expense claim', 'Rembourser cette note de frais'),
  runHelp: text(
    'Settle this payment run, or one of its transfers as RUN/N',
    'Solder cette remise, ou un de ses virements avec REMISE/N',
  ),
  payBills: text('Pay a supplier’s bill', 'Régler une facture fournisseur'),
};

export const billRuleText = {
  twice: phrase(
    '{name} already has {number} in that year, as bill {id}.',
    '{name} a déjà le numéro {number} cette année-là : c’est la facture {id}.',
  ),
  sameNumber: phrase(
    '{number} is also the number of bill {id}, for another amount. If one replaces the other, refuse that one.',
    '{number} est aussi le numéro de la facture {id}, d’un autre montant. Si l’une remplace l’autre, refusez cette dernière.',
  ),
  known: phrase(
    '{number} of {name} is already here, as bill {id}.',
    '{number} de {name} est déjà là : c’est la facture {id}.',
  ),
  notRounding: phrase(
    'is {gap} away from the lines, which give {computed}. That is more than rounding: check the lines',
    's’écarte de {gap} des lignes, qui donnent {computed}. C’est plus qu’un arrondi : vérifiez les lignes',
  ),
  abovePrepaid: text('cannot be more than the total', 'ne peut pas dépasser le total'),
  asReceived: text(
    'is as the supplier’s file gives it, and cannot change',
    'vient du fichier du fournisseur, et ne peut pas changer',
  ),
  locked: text(
    'This bill is approved. Refuse it first, to change its figures or delete it.',
    'Cette facture est validée. Refusez-la d’abord pour changer ses montants ou la supprimer.',
  ),
  correctsOther: text(
    'must be a bill of the same supplier, in the same currency',
    'doit être une facture du même fournisseur, dans la même devise',
  ),
  onlyCredits: text('applies only to a credit note', 'ne vaut que pour un avoir'),
  notCredit: text(
    'Only an approved credit note with something left can be applied.',
    'Seul un avoir validé et non soldé peut être imputé.',
  ),
  nothingToOffset: text(
    'Its supplier has no approved bill left to pay, outside a run.',
    'Son fournisseur n’a aucune facture validée à payer, hors remise.',
  ),
  alreadyApproved: text('This bill is already approved.', 'Cette facture est déjà validée.'),
  alreadyRefused: text('This bill is already refused.', 'Cette facture est déjà refusée.'),
  notApproved: phrase('Approve {number} before paying it.', 'Validez {number} avant de la payer.'),
  alreadyPaid: phrase('Nothing is left to pay on {number}.', 'Il ne reste rien à payer sur {number}.'),
  hasPayments: phrase('{number} has payments. Delete them first.', '{number} a des paiements. Supprimez-les d’abord.'),
  aboveDue: phrase(
    'must be between 0 and the {due} that {number} has left',
    'doit être compris entre 0 et le reste dû de {number}, soit {due}',
  ),
  paymentFollows: phrase(
    'cannot change, as this pays {number}, which holds the cost and its VAT',
    'ne peut pas changer : ce paiement règle {number}, qui porte le coût et sa TVA',
  ),
  paymentTaken: text('already pays a bill or a claim', 'règle déjà une facture ou une note de frais'),
  paymentAlone: text('does not go with a payment that is already recorded', 'ne va pas avec un paiement déjà saisi'),
  noFile: phrase('{number} has no file attached.', '{number} n’a pas de fichier joint.'),
  noIbanToConfirm: text('This bill has no IBAN to confirm.', 'Cette facture n’a pas d’IBAN à confirmer.'),
  bookedLater: phrase(
    'Its month is locked, so this bill is booked on {day}.',
    'Son mois est clôturé : cette facture est comptabilisée le {day}.',
  ),
  unknownSupplier: phrase(
    'No supplier or vendor has the SIREN, the VAT number or the name of {name}.',
    'Aucun fournisseur n’a le SIREN, le numéro de TVA ou le nom de {name}.',
  ),
  nameSupplier: text(
    'Name one with --supplier, or add --create-supplier.',
    'Désignez-le avec --supplier, ou ajoutez --create-supplier.',
  ),
  severalSuppliers: phrase(
    '{name} could be any of: {names}. Name the supplier.',
    '{name} peut désigner : {names}. Précisez le fournisseur.',
  ),
  otherSupplier: phrase(
    'The file is from {seller}, whose numbers are not those of {name}.',
    'Le fichier vient de {seller}, dont les numéros ne sont pas ceux de {name}.',
  ),
  supplierCreated: phrase(
    'Supplier {name} is created from this bill.',
    'Le fournisseur {name} est créé d’après cette facture.',
  ),
  sameName: phrase(
    '{username} has the same name and another number, so the new supplier does not take this bill’s IBAN.',
    '{username} porte le même nom avec un autre numéro : le nouveau fournisseur ne reprend pas l’IBAN de cette facture.',
  ),
  copyOtherIban: phrase(
    'This copy of {number} gives another IBAN, {iban}, which is not kept. Call the supplier before you use it.',
    'Cet exemplaire de {number} indique un autre IBAN, {iban}, qui n’est pas retenu. Appelez le fournisseur avant de l’utiliser.',
  ),
  daysWaiting: text(
    'Some days of that month are not approved yet.',
    'Des jours de ce mois ne sont pas encore validés.',
  ),
  unknownCurrency: phrase(
    'The bill is in {code}, which the company does not have. Add that currency first.',
    'La facture est en {code}, que la société n’a pas. Ajoutez d’abord cette devise.',
  ),
  early: phrase(
    '{number} is for days of {month} that are not approved yet.',
    '{number} porte sur des jours de {month} qui ne sont pas encore validés.',
  ),
  tooHigh: phrase(
    '{number} asks for {difference} more than the {expected} that approved days give for {month}{days}.',
    '{number} demande {difference} de plus que les {expected} des jours validés de {month}{days}.',
  ),
  tooLow: phrase(
    '{number} asks for {difference} less than the {expected} that approved days give for {month}{days}.',
    '{number} demande {difference} de moins que les {expected} des jours validés de {month}{days}.',
  ),
  held: text('It is left to approve by itself, or to refuse.', 'Elle reste à valider seule, ou à refuser.'),
  unchecked: phrase(
    '{number} is not checked against any days. If it is for a mission, give it its agreement and month.',
    '{number} n’est rapprochée d’aucun jour. Si elle concerne une mission, indiquez son contrat et son mois.',
  ),
  otherIban: phrase(
    '{number} gives the IBAN {iban}, which is not on the record of {name}. No run pays it until that is confirmed.',
    '{number} indique l’IBAN {iban}, absent de la fiche de {name}. Aucune remise ne la paie avant confirmation.',
  ),
  noReverseCharge: phrase(
    '{number} comes from abroad with no VAT, and is left out of the VAT return. If you owe that VAT, its lines need the tax “Reverse charge”.',
    '{number} vient de l’étranger sans TVA, et reste hors de la déclaration. Si vous devez cette TVA, ses lignes doivent porter la taxe « Autoliquidation ».',
  ),
  retypeBill: text(
    'As they were read from a file, delete the bill and enter it by hand.',
    'Comme elles viennent d’un fichier, supprimez la facture et saisissez-la à la main.',
  ),
  otherAddressee: phrase(
    '{number} is addressed to another company: {name}.',
    '{number} est adressée à une autre société : {name}.',
  ),
  prepaid: phrase(
    '{amount} of {number} was prepaid. The expense or the bill that paid it carries that part of the cost and its VAT.',
    '{amount} de {number} est déjà réglé. La dépense ou la facture d’acompte correspondante porte cette part du coût et de sa TVA.',
  ),
  paidAlready: phrase(
    'Payment {payment} of {day} has the amount of {number}. If it paid that bill, say so, or the cost counts twice: comptoir bill pay {id} --payment {payment}',
    'Le paiement {payment} du {day} a le montant de {number}. S’il règle cette facture, indiquez-le, sinon le coût compte deux fois : comptoir bill pay {id} --payment {payment}',
  ),
  otherCurrency: phrase(
    '{name} bills in {theirs}, and the purchase prices are in {ours}. If they are in {theirs}, set the purchase currency.',
    '{name} facture en {theirs}, et les prix d’achat sont en {ours}. S’ils sont en {theirs}, indiquez la devise d’achat.',
  ),
  providersOnly: text('applies only to a supplier or a vendor', 'ne vaut que pour un fournisseur ou un prestataire'),
  nothingAwaited: text('No bill is awaited for that month.', 'Aucune facture n’est attendue pour ce mois.'),
  askedToday: phrase('{name} was already asked today.', '{name} a déjà été sollicité aujourd’hui.'),
  stillOpen: counted(
    [
      '{count} bill is still to approve, and is not counted.',
      '{count} bills are still to approve, and are not counted.',
    ],
    [
      '{count} facture fournisseur reste à valider, et n’est pas comptée.',
      '{count} factures fournisseurs restent à valider, et ne sont pas comptées.',
    ],
  ),
};
