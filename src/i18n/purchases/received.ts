import { phrase, text } from '../text.ts';

/** Why a supplier's file is not read as an e-invoice. Each cause completes `refused`. */
export const receivedText = {
  plainPdf: phrase(
    '{file} is a plain PDF, with no e-invoice inside. Enter the bill yourself, and attach the file to it.',
    '{file} est un simple PDF, sans facture électronique. Saisissez la facture vous-même, et joignez-y le fichier.',
  ),
  refused: phrase(
    '{file} cannot be read as an e-invoice: {cause}.',
    '{file} ne peut pas être lu comme une facture électronique : {cause}.',
  ),

  empty: text('it is empty', 'il est vide'),
  image: text('it is an image', 'c’est une image'),
  archive: text('it is an archive or an office document', 'c’est une archive ou un document bureautique'),
  otherFile: text('it is neither a PDF nor XML', 'ce n’est ni un PDF ni du XML'),
  damagedPdf: text('the PDF is damaged or incomplete', 'le PDF est endommagé ou incomplet'),
  encryptedPdf: text('the PDF is encrypted with a password', 'le PDF est chiffré par un mot de passe'),
  damagedXml: phrase(
    'its XML is damaged or incomplete at line {line}',
    'son XML est endommagé ou incomplet à la ligne {line}',
  ),
  doctype: text('its XML declares a DOCTYPE, which is never read', 'son XML déclare un DOCTYPE, qui n’est jamais lu'),
  zugferd1: text(
    'it is in ZUGFeRD 1, which came before the European standard. Ask for Factur-X, CII or UBL',
    'il est au format ZUGFeRD 1, antérieur à la norme européenne. Demandez du Factur-X, du CII ou de l’UBL',
  ),
  fatturaPa: text(
    'it is in Italy’s FatturaPA format. Ask for Factur-X, CII or UBL',
    'il est au format italien FatturaPA. Demandez du Factur-X, du CII ou de l’UBL',
  ),
  order: text('it is an order', 'c’est une commande'),
  quote: text('it is a quote or a pro forma invoice', 'c’est un devis ou une facture pro forma'),
  otherXml: phrase(
    'its XML is a “{root}”, which is neither CII nor UBL',
    'son XML est un « {root} », qui n’est ni du CII ni de l’UBL',
  ),

  missing: phrase('{field} is missing', 'il manque {field}'),
  unreadable: phrase('“{value}” cannot be {field}', '« {value} » ne peut pas être {field}'),
  tooPrecise: phrase(
    'the amount {value} has more decimals than {currency} has',
    'le montant {value} a plus de décimales que la devise {currency}',
  ),
  wrongTotal: phrase(
    'its net of {net} and its VAT of {vat} do not make its total of {total}',
    'son montant HT de {net} et sa TVA de {vat} ne font pas son total de {total}',
  ),
  wrongDue: phrase(
    'it asks for {due}, where its total less what was prepaid is {expected}',
    'il demande {due}, alors que son total moins le montant déjà payé fait {expected}',
  ),
  collectsForOthers: text(
    'it asks for more than its total, on behalf of third parties',
    'il demande plus que son total, pour le compte de tiers',
  ),
  wrongVat: phrase(
    'its VAT is {vat}, where its rates add up to {found}',
    'sa TVA est de {vat}, alors que la somme par taux fait {found}',
  ),
  wrongLines: phrase(
    'its net is {net}, where its lines add up to {found}',
    'son montant HT est de {net}, alors que ses lignes font {found}',
  ),

  fileTooLarge: phrase('it is larger than {megabytes} MB', 'il dépasse {megabytes} Mo'),
  xmlTooLarge: phrase(
    'the XML inside it is larger than {megabytes} MB',
    'le XML qu’il contient dépasse {megabytes} Mo',
  ),
  pdfTooLarge: phrase(
    'the PDF takes more than {megabytes} MB to unpack',
    'le PDF demande plus de {megabytes} Mo pour être décompressé',
  ),
  pdfTooSlow: phrase(
    'the PDF takes more than {seconds} seconds to open',
    'le PDF met plus de {seconds} secondes à s’ouvrir',
  ),
  tooManyAttachments: phrase('the PDF holds more than {max} files', 'le PDF contient plus de {max} fichiers'),
  tooManyElements: phrase('its XML has more than {max} elements', 'son XML compte plus de {max} éléments'),
  tooManyLines: phrase('it has more than {max} lines', 'il compte plus de {max} lignes'),
  tooManyDetails: phrase(
    'it has more than {max} notes, VAT rates or bank accounts',
    'il compte plus de {max} notes, taux de TVA ou comptes bancaires',
  ),
  tooLong: phrase(
    'its “{element}” has more than {max} characters',
    'son élément « {element} » compte plus de {max} caractères',
  ),

  fields: {
    number: text('its number', 'son numéro'),
    date: text('its date', 'sa date'),
    dueDate: text('its due date', 'son échéance'),
    currency: text('its currency', 'sa devise'),
    seller: text('the seller’s name', 'le nom du vendeur'),
    total: text('its total', 'son total'),
    figure: text('an amount, a quantity or a rate', 'un montant, une quantité ou un taux'),
  },
};
