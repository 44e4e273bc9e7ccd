import type { ACCOUNTANT, DefaultRole } from '../../../api/core/endpoint.ts';
import { sampleText } from '../../../i18n/admin/sample.ts';
import type { Text } from '../../../i18n/text.ts';

/** Everyone here is invented. The company numbers pass their checksums, and start with 000 as no real one does. */
export const firm = {
  company: 'Atelier Nord',
  country: 'FR',
  admin: 'claire',
  firstname: 'Claire',
  lastname: 'Exemple',
  email: 'claire@atelier-nord.example',
  phone: '+33 3 53 01 00 00',
  domain: 'atelier-nord.example',
  address: '12 rue des Exemples',
  postalCode: '59000',
  city: 'Lille',
  tax: 'FR56000111112',
  siren: '000111112',
  legalForm: 'SAS',
  capital: '50 000 €',
  rcs: 'Lille Métropole',
  iban: 'FR7699999000010000000000115',
  bic: 'EXMPFRPP',
} as const;

export type Employee = readonly [
  username: string,
  firstname: string,
  lastname: string,
  role: DefaultRole | typeof ACCOUNTANT,
];

export const staff: readonly Employee[] = [
  ['bastien', 'Bastien', 'Modèle', 'ROLE_BILLER'],
  ['leo', 'Léo', 'Petit', 'ROLE_CONSULTANT'],
  ['ines', 'Inès', 'Fictive', 'ROLE_CONSULTANT'],
  ['omar', 'Omar', 'Spécimen', 'ROLE_CONSULTANT'],
  ['maelle', 'Maëlle', 'Témoin', 'ROLE_CONSULTANT'],
  ['victor', 'Victor', 'Lambda', 'ROLE_CONSULTANT'],
  ['zoe', 'Zoé', 'Démo', 'ROLE_EMPLOYEE'],
];

/** They came last month, for the newest customer. */
export const recruits: readonly Employee[] = [
  ['hugo', 'Hugo', 'Factice', 'ROLE_CONSULTANT'],
  ['salome', 'Salomé', 'Ébauche', 'ROLE_CONSULTANT'],
];

/** From outside the firm. She only reads. */
export const accountant: Employee = ['odile', 'Odile', 'Maquette', 'ROLE_ACCOUNTANT_READ_ONLY'];

export type Contact = readonly [
  kind: 'CUSTOMER' | 'SUPPLIER' | 'VENDOR',
  username: string,
  company: string,
  person: `${string} ${string}`,
  postalCode: string,
  city: string,
  country: string,
  registration: string,
  vatNumber: string,
];

export const contacts: readonly Contact[] = [
  ['CUSTOMER', 'lumen', 'Lumen SAS', 'Ana Roy', '59000', 'Lille', 'FR', '000122226', 'FR30000122226'],
  ['CUSTOMER', 'beffroi', 'Mutuelle du Beffroi', 'Paul Untel', '62000', 'Arras', 'FR', '000133330', 'FR71000133330'],
  ['CUSTOMER', 'heron', 'Héron Logistique', 'Sarah Machin', '59140', 'Dunkerque', 'FR', '000144444', 'FR45000144444'],
  ['CUSTOMER', 'eole', 'Éole Énergies', 'Yann Duvent', '80000', 'Amiens', 'FR', '000155556', 'FR13000155556'],
  [
    'CUSTOMER',
    'zinneke',
    'Zinneke Retail SA',
    'Lotte Voorbeeld',
    '1000',
    'Bruxelles',
    'BE',
    '0000.000.097',
    'BE0000000097',
  ],
  ['CUSTOMER', 'maple', 'Maple Sample Inc.', 'Jo Doe', '02110', 'Boston', 'US', '00-0000001', ''],
  ['SUPPLIER', 'okapi', 'Okapi EURL', 'Léo Petit', '59000', 'Lille', 'FR', '000166660', 'FR54000166660'],
  ['SUPPLIER', 'tamaris', 'Tamaris Conseil', 'Omar Spécimen', '59100', 'Roubaix', 'FR', '000177774', 'FR28000177774'],
  ['SUPPLIER', 'lambda', 'Studio Lambda', 'Victor Lambda', '75011', 'Paris', 'FR', '000188888', 'FR02000188888'],
  ['VENDOR', 'bureaux', 'Bureaux du Nord', 'Éva Bail', '59000', 'Lille', 'FR', '000199992', 'FR43000199992'],
  ['VENDOR', 'nimbus', 'Nimbus Hébergement', 'Tom Nuage', '59100', 'Roubaix', 'FR', '000211102', 'FR05000211102'],
];

export const newestCustomer: Contact = [
  'CUSTOMER',
  'ondine',
  'Ondine Assurances',
  'Nora Quidam',
  '59300',
  'Valenciennes',
  'FR',
  '000222224',
  'FR03000222224',
];

export interface Mission {
  readonly customer: string;
  /** None for the firm's own staff. */
  readonly supplier?: string;
  readonly consultant: string;
  readonly service: Text;
  readonly salePrice: number;
  readonly purchasePrice: number;
  /** Its first and last months, counted from this one. */
  readonly months: readonly [first: number, last: number];
  readonly daysAWeek: number;
  /** How far last month's timesheet has come. */
  readonly lastMonth: 'missing' | 'sent' | 'approved' | 'drafted' | 'issued' | 'part-paid';
  /** The months whose invoices were never paid. */
  readonly unpaid?: readonly number[];
}

/** With the audit, these make 41 invoices before last month's draft, so that invoice 42 is a draft on any day. */
export const missions: readonly Mission[] = [
  {
    customer: 'lumen',
    supplier: 'okapi',
    consultant: 'leo',
    service: sampleText.dataEngineer,
    salePrice: 650,
    purchasePrice: 520,
    months: [-12, 5],
    daysAWeek: 5,
    lastMonth: 'issued',
  },
  {
    customer: 'beffroi',
    consultant: 'ines',
    service: sampleText.projectManager,
    salePrice: 780,
    purchasePrice: 410,
    months: [-12, 3],
    daysAWeek: 4,
    lastMonth: 'part-paid',
  },
  {
    customer: 'heron',
    supplier: 'tamaris',
    consultant: 'omar',
    service: sampleText.architect,
    salePrice: 900,
    purchasePrice: 740,
    months: [-12, -7],
    daysAWeek: 5,
    lastMonth: 'missing',
  },
  {
    customer: 'eole',
    supplier: 'tamaris',
    consultant: 'omar',
    service: sampleText.architect,
    salePrice: 920,
    purchasePrice: 740,
    months: [-6, 6],
    daysAWeek: 5,
    lastMonth: 'drafted',
    unpaid: [-4, -3, -2],
  },
  {
    customer: 'zinneke',
    consultant: 'maelle',
    service: sampleText.analyst,
    salePrice: 690,
    purchasePrice: 360,
    months: [-4, 4],
    daysAWeek: 3,
    lastMonth: 'approved',
    unpaid: [-3],
  },
  {
    customer: 'maple',
    supplier: 'lambda',
    consultant: 'victor',
    service: sampleText.designer,
    salePrice: 850,
    purchasePrice: 620,
    months: [-3, 3],
    daysAWeek: 2,
    lastMonth: 'sent',
  },
  {
    customer: 'heron',
    consultant: 'zoe',
    service: sampleText.trainer,
    salePrice: 1100,
    purchasePrice: 380,
    months: [-1, 2],
    daysAWeek: 1,
    lastMonth: 'missing',
  },
];
