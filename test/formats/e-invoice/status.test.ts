import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readStatus } from '../../../src/formats/e-invoice/read/status.ts';
import { toCdar } from '../../../src/formats/e-invoice/status.ts';
import { hasPlatformSamples, platformSamples } from '../../support/open-api.ts';
import { statusVarieties } from './status-varieties.ts';

test.each(Object.entries(statusVarieties))('%s reads back as it was written', (_, message) => {
  const { code, at, invoice, reason, amounts } = message;
  expect(readStatus(Buffer.from(toCdar(message)))).toMatchObject({
    ...{ code, at, number: invoice.number, date: invoice.date, sellerSiren: invoice.seller.siren },
    reasons: reason ? [reason] : [],
    amounts: amounts.map(({ amount, rate }) => ({ amount: String(Number(amount)), rate })),
  });
});

test.each([
  ['', 'not a status message'],
  ['<Invoice/>', 'not a status message'],
  ['<CrossDomainAcknowledgementAndResponse/>', 'lacks its code'],
  [toCdar(statusVarieties.approved).replace('>205<', '>ok<'), 'lacks its code'],
])('a file that is no status is refused (%#)', (xml, cause) => {
  expect(() => readStatus(Buffer.from(xml))).toThrow(cause);
});

describe.skipIf(!hasPlatformSamples)('against what is published', () => {
  test.each(Object.entries(statusVarieties))('%s passes the CDAR schema', (_, message) => {
    const schema = join(platformSamples, 'xsd/CrossDomainAcknowledgementAndResponse_100pD22B.xsd');
    const { stderr } = spawnSync('xmllint', ['--noout', '--schema', schema, '-'], {
      input: toCdar(message),
      encoding: 'utf8',
    });
    expect(stderr.trim()).toBe('- validates');
  });

  test.each([
    ['UC1_F202500003_01-CDV-200_Deposee', { code: '200', label: 'Déposée', at: '20250701151000', reasons: [] }],
    ['UC1_F202500003_05-CDV-205_Approuvee', { code: '205', at: '20250702100000' }],
    [
      'UC1_F202500003_06-CDV-211_Paiement_transmis',
      { code: '211', amounts: [{ type: 'MPA', amount: '12000', rate: null }] },
    ],
    ['UC1_F202500003_07-CDV-212_Encaissee', { code: '212', amounts: [{ type: 'MEN', amount: '12000', rate: '20' }] }],
    [
      'UC4_F202500006_04-CDV-207_En_litige',
      { code: '207', reasons: [{ code: 'TX_TVA_ERR', words: 'Taux de TVA erroné; Créer une Facture Rectificative' }] },
    ],
  ])('%s reads right', (name, expected) => {
    const status = readStatus(readFileSync(join(platformSamples, `statuses/${name}.xml`)));
    expect(status).toMatchObject({
      number: name.split('_')[1],
      date: '2025-07-01',
      sellerSiren: '100000009',
      ...expected,
    });
  });
});
