import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { isValidBIC, isValidIBAN } from 'ibantools';
import { expect } from 'vitest';
import { walkXml } from '../../src/formats/table/xlsx/walk-xml.ts';

const samples = process.env.COMPTOIR_SAMPLES;

/** Without it, `expectValidPain` checks the field rules alone. */
export const hasPainSchema = Boolean(samples) && !spawnSync('xmllint', ['--version']).error;

const longest = { MsgId: 35, PmtInfId: 35, EndToEndId: 35, Nm: 70, StrtNm: 70, PstCd: 16, TwnNm: 35, Ustrd: 140 };

/** The texts of the elements whose path ends as given, such as `Cdtr/Nm`. */
export function painValues(xml: string, ending: string): string[] {
  const found: string[] = [];
  walkXml(xml, (element, ancestors) => {
    const path = [...ancestors, element].map(({ name }) => `/${name}`).join('');
    if (path.endsWith(`/${ending}`)) found.push(element.text);
  });
  return found;
}

/** The rules that banks add to the schema, then the schema where it is at hand. */
export function expectValidPain(xml: string): void {
  const values = (...endings: string[]) => endings.flatMap((ending) => painValues(xml, ending));
  for (const [name, max] of Object.entries(longest)) {
    for (const value of values(name)) expect(value, name).toMatch(new RegExp(`^[a-zA-Z0-9/?:().,'+ -]{1,${max}}$`));
  }
  for (const id of values('MsgId', 'PmtInfId', 'EndToEndId')) expect(id).not.toMatch(/^\/|\/\/|\/$/);
  expect(values('IBAN').filter((iban) => !isValidIBAN(iban))).toEqual([]);
  expect(values('BICFI').filter((bic) => !isValidBIC(bic))).toEqual([]);
  for (const part of ['TwnNm', 'Ctry']) expect(values(part), part).toHaveLength(values('PstlAdr').length);
  expect(values('SvcLvl/Cd', 'ChrgBr')).toEqual(['SEPA', 'SLEV']);

  const amounts = values('InstdAmt');
  const cents = (amount: string) => BigInt(amount.replace('.', ''));
  const total = amounts.reduce((running, amount) => running + cents(amount), 0n);
  for (const amount of amounts) expect(amount).toMatch(/^(?!0\.00)\d{1,9}\.\d\d$/);
  expect(xml.match(/<InstdAmt Ccy="EUR">/g)).toHaveLength(amounts.length);
  expect(values('Cdtr/Nm')).toHaveLength(amounts.length);
  expect(values('NbOfTxs').map(Number)).toEqual([amounts.length, amounts.length]);
  expect(values('CtrlSum').map(cents)).toEqual([total, total]);

  if (!hasPainSchema) return;
  const schema = join(samples, 'xsd', 'pain.001.001.09.xsd');
  const { status, stderr } = spawnSync('xmllint', ['--noout', '--schema', schema, '-'], {
    input: xml,
    encoding: 'utf8',
  });
  expect(status, stderr).toBe(0);
}
