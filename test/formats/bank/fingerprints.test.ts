import fc from 'fast-check';
import { expect, it } from 'vitest';
import { withFingerprints } from '../../../src/formats/bank/fingerprints.ts';
import { readStatements } from '../../../src/formats/bank/read-statements.ts';
import { unseenLines } from '../../../src/formats/bank/unseen-lines.ts';
import { utf8 } from '../table/files.ts';
import { fixture, fixtureNames } from './fixtures.ts';

const coffee = { date: '2026-11-12', amount: '-4.2', label: 'CB CAFÉ', counterparty: '', reference: '', bankId: '' };
const fingerprint = (changes = {}) => withFingerprints([{ ...coffee, ...changes }], 'table')[0].fingerprint;

it('keeps the fingerprints that are already stored', () => {
  expect(fingerprint()).toBe('table:689b453229c9d65deff712daef916469');
});

it('ignores how a label is spaced, and any label beside the bank’s id', () => {
  expect(fingerprint({ label: 'cb  cafe' })).toBe(fingerprint());
  expect(fingerprint({ bankId: '1', label: 'other' })).toBe(fingerprint({ bankId: '1' }));
  expect(fingerprint({ bankId: '1', date: '2026-12-12' })).not.toBe(fingerprint({ bankId: '1' }));
});

it('ends with each line once, however the statements overlap', () => {
  const movement = fc.record({
    day: fc.integer({ min: 1, max: 5 }),
    amount: fc.constantFrom('-4.2', '9'),
    label: fc.constantFrom('A', 'B'),
  });
  const download = fc.tuple(fc.nat(5), fc.nat(5), fc.constantFrom('table', 'ofx'));
  const property = fc.property(fc.array(movement), fc.array(download), (movements, downloads) => {
    const stored = [];
    for (const [from, to, format] of [...downloads, [1, 5, 'table']]) {
      const lines = movements
        .filter(({ day }) => day >= from && day <= to)
        .map(({ day, ...line }) => ({ ...coffee, ...line, date: `2026-11-0${day}` }));
      stored.push(...unseenLines(withFingerprints(lines, format), stored).lines);
    }
    expect(stored).toHaveLength(movements.length);
  });
  fc.assert(property, { seed: 7 });
});

it('recognises a month that comes again in another format, and says so', async () => {
  const [first, ...others] = await Promise.all(
    fixtureNames.slice(1).map(async (name) => (await readStatements(utf8(fixture(name)))).statements[0].lines),
  );
  for (const lines of others)
    expect(unseenLines(lines, first)).toMatchObject({ lines: [], notices: [{ code: 'other-format' }] });
});
