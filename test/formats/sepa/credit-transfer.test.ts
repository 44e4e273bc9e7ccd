import { expect, test } from 'vitest';
import { type CreditTransfer, toPain001 } from '../../../src/formats/sepa/credit-transfer.ts';
import { billDefaults } from '../../support/bills.ts';
import { expectValidPain, hasPainSchema, painValues } from '../../support/sepa.ts';

const creditor = {
  name: 'Zoé Fictive & Sœurs',
  iban: billDefaults.iban,
  bic: null,
  street: '3 allée Imaginaire',
  postalCode: '69001',
  city: 'Lyon',
  country: 'FR',
};
const transfer = { endToEndId: 'RUN-1/1', amountMinor: 1_200_010, creditor, remittance: 'Facture n° F-11' };
const run: CreditTransfer = {
  messageId: 'RUN-1',
  createdAt: '2026-12-01T09:30:00Z',
  executionDay: '2026-12-02',
  debtor: { name: 'Atelier Exemple Conseil', iban: 'FR76 3000 6000 0112 3456 7890 189', bic: null },
  transfers: [transfer, { ...transfer, endToEndId: 'RUN-1/2', amountMinor: 1 }],
};
const paying = (changes: object) => ({ ...run, transfers: [{ ...transfer, ...changes }] });
const payee = (changes: object) => paying({ creditor: { ...creditor, ...changes } });

function written(input: CreditTransfer): (ending: string) => string[] {
  const xml = toPain001(input);
  expectValidPain(xml);
  return (ending) => painValues(xml, ending);
}

test('a run is one batch, the same each time', () => {
  const at = written(run);
  expect(at('InstdAmt')).toEqual(['12000.10', '0.01']);
  expect(at('GrpHdr/CtrlSum')).toEqual(['12000.11']);
  expect(at('ReqdExctnDt/Dt')).toEqual(['2026-12-02']);
  expect(at('DbtrAcct/Id/IBAN')).toEqual(['FR7630006000011234567890189']);
  expect(at('EndToEndId')).toEqual(['RUN-1/1', 'RUN-1/2']);
  expect([at('Cdtr/Nm')[0], at('Ustrd')[0]]).toEqual(['Zoe Fictive + Soeurs', 'Facture n F-11']);
  expect(toPain001(structuredClone(run))).toBe(toPain001(run));
});

test('a bank is named only where its BIC is known', () => {
  const without = written(run);
  expect([without('DbtrAgt/FinInstnId/Othr/Id'), without('CdtrAgt')]).toEqual([['NOTPROVIDED'], []]);
  const known = written({ ...payee({ bic: 'fictfrpp' }), debtor: { ...run.debtor, bic: 'EXEMFRPPXXX' } });
  expect([known('BICFI'), known('Othr')]).toEqual([['EXEMFRPPXXX', 'FICTFRPP'], []]);
});

test.each([
  [{}, ['FR']],
  [{ street: null, postalCode: null, country: 'Belgique' }, ['BE']],
  [{ city: null }, []],
  [{ city: '東京' }, []],
  [{ country: null }, []],
  [{ country: 'Nulle part' }, []],
])('an address needs its town and country: %j', (changes, countries) => {
  expect(written(payee(changes))('PstlAdr/Ctry')).toEqual(countries);
});

test('long texts are cut, and empty ones left out', () => {
  const long = 'Œuvre é/'.repeat(40);
  const wordy = { ...creditor, name: long, street: long, postalCode: long, city: long };
  expect(written(paying({ endToEndId: long, remittance: long, creditor: wordy }))('Ustrd')[0]).toHaveLength(140);
  const bare = written(paying({ endToEndId: '//', remittance: '株' }));
  expect([bare('EndToEndId'), bare('RmtInf')]).toEqual([['NOTPROVIDED'], []]);
});

test.each([
  [payee({ name: '株式会社 (1)' }), '“株式会社 (1)” has none'],
  [{ ...run, debtor: { ...run.debtor, name: 'Ψ' } }, '“Ψ” has none'],
  [payee({ iban: 'FR7630006000011234567890188' }), 'The IBAN of Zoé Fictive & Sœurs is not a valid IBAN'],
  [payee({ bic: 'FICT' }), 'must be a BIC'],
  [paying({ amountMinor: 0 }), 'between €0.01'],
  [paying({ amountMinor: 100_000_000_000 }), 'between €0.01'],
  [{ ...run, transfers: [] }, 'at least one transfer'],
  [{ ...run, messageId: '/' }, 'cannot identify'],
])('refuses what a bank would (%#)', (input, reason) => {
  expect(() => toPain001(input)).toThrow(
    expect.objectContaining({ code: 'not-sepa', message: expect.stringContaining(reason) }),
  );
});

test('the check refuses an accent and a wrong sum', () => {
  expect(() => expectValidPain(toPain001(run).replace('Zoe', 'Zoé'))).toThrow();
  expect(() => expectValidPain(toPain001(run).replace('12000.11', '12000.12'))).toThrow();
});

test.skipIf(!hasPainSchema)('the check applies the schema (needs COMPTOIR_SAMPLES and xmllint)', () => {
  expect(() => expectValidPain(toPain001(run).replace(/<PmtMtd>.*/, ''))).toThrow('PmtMtd');
});
