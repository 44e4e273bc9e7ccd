import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { toMajor } from '../../../../src/domain/money.ts';
import { ciiBill } from '../../../support/bills.ts';
import { read } from './read.ts';

const samples = process.env.COMPTOIR_SAMPLES;
const canValidate = samples && !spawnSync('xmllint', ['--version']).error;

test.skipIf(!samples)('published invoices give their figures (needs COMPTOIR_SAMPLES)', async () => {
  const file = (name: string) => readFileSync(join(samples, 'bills', name));
  const expected = Object.entries(JSON.parse(file('expected.json').toString()));
  expect(expected).not.toHaveLength(0);
  for (const [name, figures] of expected) {
    const { number, typeCode, date, seller, currency, netMinor, totalMinor, dueMinor } = await read(file(name));
    const [net, total, payable] = [netMinor, totalMinor, dueMinor].map((amount) => toMajor(amount, 2));
    expect({ number, type: typeCode, date, seller: seller.name, currency, net, total, payable }, name).toEqual(figures);
  }
});

test.skipIf(!canValidate)('the tests’ own bill passes the schema (needs COMPTOIR_SAMPLES and xmllint)', () => {
  const input = ciiBill({ orderNumber: 'PO-7', precedingNumber: 'F-1', bic: 'FICTFRPP', vatOnDebits: true });
  const schema = join(samples, 'xsd', 'Factur-X_EN16931.xsd');
  const { status, stderr } = spawnSync('xmllint', ['--noout', '--schema', schema, '-'], { input, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
});
