import type {
  DocumentLine,
  InvoiceDocument,
  Party,
  Stationery,
  TimesheetDocument,
} from '../src/domain/documents/printed.ts';
import { computeTotals, type Discount, defaultVatCategory } from '../src/domain/documents/totals.ts';

export const nobody: Party = {
  name: '',
  contactName: '',
  address: '',
  address2: '',
  postalCode: '',
  city: '',
  country: '',
  email: '',
  phone: '',
  registration: '',
  vatNumber: '',
  legalForm: '',
  capital: '',
  rcs: '',
  iban: '',
  bic: '',
  buyerReference: '',
  eAddress: '',
};

export const seller: Party = {
  ...nobody,
  name: 'Atelier Exemple Conseil',
  address: '12 rue des Échantillons',
  postalCode: '75011',
  city: 'Paris',
  country: 'France',
  email: 'factures@atelier.example',
  phone: '01 99 00 12 34',
  registration: '123456782',
  vatNumber: 'FR11123456782',
  legalForm: 'SAS',
  capital: '10 000 €',
  rcs: 'Paris 123 456 782',
  iban: 'FR7630006000011234567890189',
  bic: 'EXEMFRPP',
};

export const buyer: Party = {
  ...nobody,
  name: 'Société Fictive d’Assurances',
  contactName: 'Service comptabilité',
  address: '4 quai de la Maquette',
  address2: 'Bâtiment B',
  postalCode: '69002',
  city: 'Lyon',
  country: 'FR',
  email: 'compta@fictive.example',
  registration: '987 654 324 00019',
  vatNumber: 'FR14987654324',
};

export const germanBuyer: Party = {
  ...nobody,
  name: 'Beispiel Werke GmbH',
  address: 'Musterstraße 5',
  postalCode: '10115',
  city: 'Berlin',
  country: 'Allemagne',
  email: 'rechnung@beispiel.example',
  registration: 'HRB 000000',
  vatNumber: 'DE123456789',
};

export const english: Stationery = {
  language: 'en',
  dateFormat: 'YYYY-MM-DD',
  percentPosition: 'right',
  logo: null,
  font: null,
};
export const french: Stationery = { ...english, language: 'fr', dateFormat: 'DD/MM/YYYY' };

export const euro = {
  code: 'EUR',
  symbol: '€',
  symbolPosition: 'left',
  precision: 2,
  decimalMark: '.',
  thousandSeparator: ',',
} as const;
export const frenchEuro = { ...euro, symbolPosition: 'right', decimalMark: ',', thousandSeparator: ' ' } as const;

type LineInput = Pick<DocumentLine, 'quantity' | 'price' | 'rate'> & Partial<DocumentLine>;
export type InvoiceInput = Partial<Omit<InvoiceDocument, 'lines'>> & {
  lines?: LineInput[];
  discount?: Discount | null;
  exemptionReason?: string;
};

/** An issued invoice whose totals follow from its lines. */
export function sampleInvoice(input: InvoiceInput = {}): InvoiceDocument {
  const { lines = [{ quantity: '19.5', price: '650', rate: '20' }], discount, exemptionReason = '', ...rest } = input;
  const totals = computeTotals(lines, (input.currency ?? euro).precision, discount);
  return {
    kind: 'invoice',
    draft: false,
    number: 'INV-00042',
    issueDate: '2026-11-30',
    dueDate: '2027-01-14',
    orderNumber: 'PO-7781',
    agreementNumber: 'AGR-00007',
    servicePeriod: { start: '2026-11-01', end: '2026-11-30' },
    supply: 'services',
    corrects: null,
    seller,
    buyer,
    currency: euro,
    headings: { item: '', quantity: '', price: '' },
    lines: lines.map((line, index) => ({
      reference: '',
      name: 'Architecture du système d’information',
      unit: 'day',
      category: defaultVatCategory(line.rate),
      netMinor: totals.lines[index].netMinor,
      ...line,
    })),
    subtotalMinor: totals.subtotalMinor,
    vatBreakdown: totals.vatBreakdown.map((share) => ({
      ...share,
      exemptionReason: share.rate === '0' ? exemptionReason : '',
    })),
    totalMinor: totals.totalMinor,
    paidMinor: 0,
    creditedMinor: 0,
    dueMinor: totals.totalMinor,
    homeVat: null,
    notes: '',
    terms: {
      latePayment: 'Pénalités de retard : trois fois le taux d’intérêt légal.',
      recoveryFee: 'Indemnité forfaitaire pour frais de recouvrement : 40 €.',
      earlyPayment: 'Pas d’escompte pour paiement anticipé.',
      vatOnDebits: '',
    },
    stationery: english,
    ...rest,
  };
}

export const creditNote: InvoiceInput = {
  kind: 'credit-note',
  number: 'CN-00003',
  issueDate: '2026-12-10',
  dueDate: null,
  corrects: { number: 'INV-00042', issueDate: '2026-11-30' },
  dueMinor: 0,
};

export const inDollars: InvoiceInput = {
  currency: { ...euro, code: 'USD', symbol: '$' },
  homeVat: { currency: euro, rate: '1.25', vatMinor: 202_800 },
};

export function sampleTimesheet(input: Partial<TimesheetDocument> = {}): TimesheetDocument {
  const whole = [2, 3, 4, 5, 6, 9, 10, 12, 13, 16, 17, 18, 19, 20, 23, 24, 25, 26, 27];
  const entries = [...whole.map((dayOfMonth) => ({ dayOfMonth, day: '1' })), { dayOfMonth: 30, day: '0.5' }];
  return {
    number: 'TS-00012',
    month: '2026-11',
    approved: true,
    seller,
    buyer,
    consultant: 'Camille Exemple',
    services: [{ agreementNumber: 'AGR-00007', orderNumber: 'PO-7781', name: 'Architecture', unit: 'day', entries }],
    holidays: ['2026-11-01', '2026-11-11'],
    notes: '',
    decimalMark: '.',
    stationery: english,
    ...input,
  };
}
