/**
 * By a text's key, the English wording or the key that it had in a release. Labels may be stored under either. A test
 * says when a line is needed.
 */
export const formerNames: Readonly<Record<string, readonly string[]>> = {
  'invoice.dueDateHint': ['Follows the invoice date: 45 days, unless the settings say otherwise'],
  'language.aboutExport': [
    'Each key is an English wording. Write its translation as the value, and keep what is in braces as it is. What is left blank shows in English.',
  ],
  'creditNoteRule.toRefund': ['{number} is now overpaid by {amount}, which you can refund.'],
  'monthCommand.exportJournal': ['Write the sales and bank journals in the FEC layout'],
  'summary.exportSalesAndBankJournals': ['Export the sales and bank journals'],
  'ledger.writtenOff': ['invoicePdf.writtenOff'],
  'month.billIntro.one': ['{count} approved timesheet is ready to bill.'],
  'month.billIntro.other': ['{count} approved timesheets are ready to bill.'],
  'month.noneReady': ['No timesheet is ready to bill. The month’s invoices can still be issued or sent.'],
  'month.notWaiting': ['This row has no timesheet that waits for approval.'],
  'month.nothingToBill': ['Nothing is left to do: every approved timesheet of the month is billed.'],
  'monthCommand.remind': ['Mail the consultants whose timesheet is missing'],
  'monthCommand.bill': ['Invoice every approved timesheet that is not billed yet'],
  'agreementRule.priceFixed': ['“{name}” has been invoiced, so its prices are fixed. Add a service for the new rate.'],
  'calendar.days.one': ['timesheetPdf.dayCount.one'],
  'calendar.days.other': ['timesheetPdf.dayCount.other'],
  'untaxed.reverseCharge.name': ['sample.reverseCharge'],
  'untaxed.reverseCharge.reason': ['sample.reverseChargeReason'],
  'untaxed.outsideEu.name': ['sample.outsideEu'],
  'untaxed.outsideEu.reason': ['sample.outsideEuReason'],
  'summary.records': ['Records:'],
  'summary.books': ['Figures, month-end and messages:'],
  'summary.auth': ['Reset a password or activate an account'],
  'transport.noSender': ['Mail needs a sender’s address. Give one with: comptoir settings set mail from=ADDRESS'],
  'pdfProblem.damagedLogo': [
    'The logo is damaged, too large or not a PNG or JPEG image, so the PDF has none. Upload it again in the company settings.',
  ],
  'pdfProblem.missingCharacters': [
    'The PDF’s font lacks {characters}. Name a font that has what is missing: comptoir settings set invoice font=FILE',
  ],
  'settings.fontHint': [
    'The path of a TrueType or OpenType file on the machine that holds the books. Needed for Chinese, Japanese or Korean.',
  ],
  'importScreen.noStatement': [
    'Press o to choose your bank’s file: OFX, CAMT.053, MT940, CFONB 120, CSV or xlsx. You see its lines before anything is saved.',
  ],
  'importRule.differsFromLine': ['differs from line {line}, which is of the same invoice'],
  'importRule.sameDayAsLine': ['line {line} has the same service and date'],
  'statementFile.unknownFormat': [
    'The file is not an OFX, CAMT.053, MT940 or CFONB 120 statement, so it was read as a table. {reason}',
  ],
  'statementFile.severalAccounts': [
    'The file holds several accounts: {accounts}. Choose one with --source-account NUMBER.',
  ],
  'tableNotice.totalRows.one': ['tableNotice.totalRow'],
};
