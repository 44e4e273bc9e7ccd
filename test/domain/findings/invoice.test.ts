import { expect, test } from 'vitest';
import { findingsOf } from '../../../src/domain/findings/invoice.ts';
import { english } from '../../../src/i18n/text.ts';

const standard = { id: 1, name: 'VAT 20%', rate: '20', category: 'S', reason: '' };
const reverse = { id: 2, name: 'Reverse charge', rate: '0', category: 'AE', reason: 'Autoliquidation' };
const zero = { id: 3, name: 'VAT 0%', rate: '0', category: 'Z', reason: '' };
const exempt = { id: 4, name: 'Exempt', rate: '0', category: 'E', reason: 'Article 293 B' };
const line = { name: 'Audit', quantity: '2', netMinor: 130000, tax: standard };
const party = { name: 'Lumen', address: '1 rue Haute', country: 'FR', registration: '123456782', vatNumber: '' };
const belgian = { country: 'Belgique', registration: '', vatNumber: 'BE 0123.456.749' };
const day = { number: 'TS-1', agreementId: 1, serviceId: 1, dayOfMonth: 2, micro: 1e6 };
const order = { name: 'Audit', agreementNumber: 'AGR-1', unit: 'day', quantity: '20', bookedMicro: 20e6 };

function found({ seller = {}, buyer = {}, time = {}, ...others } = {}) {
  return findingsOf({
    seller: { ...party, vatNumber: 'FR11123456782', ...seller },
    buyer: { ...party, ...buyer },
    customerNumber: 'CUS-1',
    terms: { latePayment: '3 × the legal rate', recoveryFee: '€40', earlyPayment: 'None', vatOnDebits: '' },
    number: 'F2027/01-00001',
    hasOwnNumber: true,
    date: '2027-01-15',
    issued: { date: '2027-01-15', due: '2027-03-31' },
    lines: [line],
    generated: [],
    draftDeposits: [],
    notDue: [],
    time: [
      { id: 1, number: 'TS-1', agreementId: 1, isApproved: true, absentOn: [], days: [day], orders: [order], ...time },
    ],
    leftOut: { unsigned: [], waiting: [], missing: [] },
    ...others,
  });
}

const taxed = (tax) => ({ lines: [{ ...line, tax }] });
const beside = (other, own = {}) => ({
  time: {
    days: [
      { ...day, ...own },
      { ...day, number: 'TS-2', ...other },
    ],
  },
});

test.each([
  ['a clean invoice', {}],
  ['two halves of a day', beside({ micro: 5e5 }, { micro: 5e5 })],
  ['a repeat on another agreement', beside({ agreementId: 2 }, { agreementId: 2 })],
  ['a deduction beside the lines', { generated: [line], lines: [line, { ...line, name: 'Deposit', netMinor: -100 }] }],
  ['a remark with no tax', { lines: [line, { ...line, netMinor: 0, tax: null }] }],
  ['reverse charge as it should be', { buyer: belgian, ...taxed(reverse) }],
  ['an exempt firm with no VAT number', { seller: { vatNumber: '' }, ...taxed(exempt) }],
  ['a private person in France', { buyer: { registration: '' } }],
  ['a private person in Belgium', { buyer: { ...belgian, vatNumber: '' } }],
  ['a Belgian with a French VAT number', { buyer: { ...belgian, vatNumber: 'FR11123456782' } }],
  ['a Swiss business', { buyer: { country: 'CH' } }],
  ['four decimals, and 35 characters', { number: 'A'.repeat(35), lines: [{ ...line, quantity: '0.3333' }] }],
  ['time that makes no invoice', { lines: [], seller: { address: '' } }],
])('%s has no finding', (_, facts) => expect(found(facts)).toEqual([]));

const french = [
  ['seller-incomplete', { seller: { registration: '' } }, 'company-info siren=…'],
  ['customer-incomplete', { buyer: { address: ' ' } }, 'customer update CUS-1 --address …'],
  ['customer-incomplete', { buyer: { registration: '', vatNumber: 'FR11123456782' } }, '--registration …'],
  ['terms-incomplete', { terms: { latePayment: 'x', recoveryFee: '', earlyPayment: 'x' } }, 'recovery-fee-terms=…'],
  ['no-tax', taxed(null), ': Audit.'],
  ['no-vat-reason', taxed(zero), 'tax update 3 --reason'],
  ['french-vat-abroad', { buyer: belgian }, 'reverse-charge'],
  ['french-vat-abroad', { buyer: { ...belgian, country: '' } }, 'Lumen'],
  ['terms-too-long', { issued: { date: '2027-01-15', due: '2027-04-01' } }, 'limit of 2027-03-31'],
  ['e-invoice-number', { number: 'F 1' }, '“F 1”'],
  ['e-invoice-number', { number: 'A'.repeat(36), hasOwnNumber: false }, 'number-prefix='],
  ['e-invoice-quantity', { lines: [{ ...line, quantity: '0.33333' }] }, 'Audit (0.33333)'],
  ['e-invoice-rate', taxed({ ...standard, rate: '21' }), '21%'],
];

const anywhere = [
  ['booked-twice', beside({}), 'TS-1 repeats days that TS-2 has'],
  ['more-than-a-day', beside({ serviceId: 2, agreementId: 2, micro: 5e5 }), '(TS-2) make more than one day on: 2.'],
  ['beyond-quantity', { time: { orders: [{ ...order, bookedMicro: 20.5e6 }] } }, '20.5 days booked, for 20'],
  ['beyond-quantity', { time: { orders: [{ ...order, unit: 'hour', bookedMicro: 21e6 }] } }, '21 hours'],
  ['outside-agreement', { time: { outside: { agreementNumber: 'AGR-1', days: [3, 2] } } }, 'AGR-1: 2, 3'],
  ['booked-while-absent', { time: { absentOn: [2, 3] } }, 'TS-1'],
  ['not-signed', { time: { lacksSignature: true } }, 'timesheet sign TS-1'],
  ['not-approved', { time: { isApproved: false } }, 'timesheet approve TS-1'],
  ['not-approved', { leftOut: { unsigned: [], waiting: ['A', 'B', 'C', 'D', 'E'], missing: [] } }, 'A, B, C +2'],
  ['timesheet-missing', { leftOut: { unsigned: [], waiting: [], missing: ['Léo'] } }, 'Léo'],
  ['lines-replaced', { generated: [{ ...line, netMinor: 1 }] }, ': Audit.'],
  ['lines-replaced', { generated: [line, line] }, ': Audit.'],
  ['deposit-draft', { draftDeposits: ['DRAFT-3'] }, 'Deposit DRAFT-3'],
  ['no-vat-reason', taxed({ ...exempt, reason: '' }), '“Exempt”'],
  ['no-vat-number', { buyer: { ...belgian, vatNumber: '0123' }, ...taxed(reverse) }, 'CUS-1 --vat-number'],
  ['redated', { date: '2027-01-02' }, 'moves it to 2027-01-15'],
];

test.each([...french, ...anywhere])('%s is found alone, and says why (%#)', (code, facts, words) => {
  expect(found(facts).map((one) => [one.code, english(one.text)])).toEqual([[code, expect.stringContaining(words)]]);
});

test('a firm elsewhere is spared the French rules, and no other', () => {
  const codes = ([, facts]) => found({ ...facts, seller: { ...facts.seller, country: 'DE' } }).map(({ code }) => code);
  expect(french.flatMap(codes)).toEqual([]);
  expect(anywhere.flatMap(codes)).toEqual(anywhere.map(([code]) => code));
});
