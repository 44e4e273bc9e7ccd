export const MiB = 1024 * 1024;

/** Everything has a bound, well above what a firm brings. */
export const limits = {
  pageSize: 1000,
  recentRecords: 6,
  viewsPerList: 30,
  viewNameCharacters: 40,
  options: 50,
  /** In one file, and so in one round of invitations. */
  importedUsers: 1000,
  linesPerDocument: 1000,
  /** In the names and references of all the lines of a document. */
  linesCharacters: 1_000_000,
  linesBreaks: 10_000,
  milestonesPerAgreement: 100,
  rateChangesPerService: 100,
  entriesPerTimesheet: 1000,
  /** Of a service that counts units. */
  unitsPerDate: 1000,
  /** The bills and claims of one payment run. */
  itemsPerRun: 2000,
  /** From the first day of one absence to its last. */
  absenceDays: 1096,
  claimKilometres: 100_000,
  /** Of a report that has a figure for each person and month. */
  teamReportMonths: 36,
  forecastWeeks: 104,
  plans: 200,
  /** Past it, the mail of an invoice takes no more signed copies and receipts: most servers refuse 25 MB once encoded. */
  mailedFilesBytes: 18 * MiB,
  statementEntries: 5000,
  /** The longest overdue are listed, and the first of those attached. */
  invoicesPerReminder: 500,
  copiesPerReminder: 10,
  lateInterestPercent: 100,
  attachmentsPerRecord: 50,
  dueDays: 365,
  /** In each of a customer's two lists. */
  billingAddresses: 10,
  eAddressCharacters: 125,
  buyerReferenceCharacters: 100,
  lineCharacters: 500,
  textCharacters: 20_000,
  marksPerLetter: 30,
  amountDigits: 15,
  decimals: 6,
  bodyBytes: 2 * MiB,
  publicBodyBytes: 64 * 1024,
  bodyDepth: 16,
  bodyValues: 100_000,
  bodyParts: 100,
  uploadBytes: 20 * MiB,
  /** Of a company, unless the environment says otherwise. */
  uploadQuotaBytes: 10_000 * MiB,
  /** How much of the quota one user's uploads may take while nothing uses them. */
  unusedUploadShare: 1 / 20,
  /** How much of it they may take in all, unless that user is an admin. Nobody else can empty a mailbox. */
  ownUploadShare: 1 / 2,
  leastUploadChargeBytes: 64 * 1024,
  unusedUploadDays: 7,
  /** Of the e-invoice in a supplier's PDF. One that comes as XML may be as large as any upload. */
  embeddedXmlBytes: 10 * MiB,
  eInvoiceElements: 200_000,
  /** The notes of a supplier's e-invoice, its VAT rates and its bank accounts, each. */
  eInvoiceDetails: 200,
  pdfAttachments: 100,
  statusMessageBytes: MiB,
  /** Of any other answer of a platform that is not a file. */
  platformAnswerBytes: 4 * MiB,
  platformHeaders: 10,
  platformSearchesPerSync: 1000,
  /** All the buffers that opening a supplier's PDF takes, which is two to four times what they unpack. */
  pdfUnpackingBytes: 128 * MiB,
  pdfOpeningSeconds: 20,
  /** A PNG is decoded. A JPEG goes into a PDF as it is. */
  pngLogoPixels: 17_000_000,
  jpegLogoPixels: 40_000_000,
  idempotencyKeyCharacters: 200,
  idempotencyDays: 7,
  fontBytes: 32 * MiB,
  passwordMinCharacters: 10,
} as const;
