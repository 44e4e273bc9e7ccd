import { describe, expect, it } from 'vitest';
import { readStatements } from '../../../src/formats/bank/read-statements.ts';
import { messages, utf8 } from '../table/files.ts';
import { fixture, fixtureNames } from './fixtures.ts';

const read = (text: string) => readStatements(utf8(text)).statements;
const brief = ({ lines }) => lines.map(({ date, amount }) => `${date} ${amount}`);
const november = ['2026-11-12 -4.2', '2026-11-12 -4.2', '2026-11-27 15210'];

describe.each(fixtureNames)('%s', (name) => {
  it('gives the account, its balance and its lines', () => {
    const [statement, ...others] = read(fixture(name));
    expect(others).toEqual([]);
    expect(statement).toMatchObject({
      account: expect.stringContaining('00000012345'),
      currency: 'EUR',
      closingBalance: '15301.6',
      notices: [],
    });
    expect(brief(statement)).toEqual(november);
    expect(statement.lines[2]).toMatchObject({ counterparty: 'LUMEN SAS', label: expect.stringMatching(/INV-00001$/) });
    expect(new Set(statement.lines.map(({ fingerprint }) => fingerprint)).size).toBe(3);
  });

  it('reads the same in UTF-16 with Windows line breaks', () => {
    const bytes = Buffer.from(`\ufeff${fixture(name).replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(readStatements(bytes).statements).toEqual(read(fixture(name)));
  });
});

it.each(fixtureNames.filter((name) => name !== 'bank.csv'))('refuses %s when it is cut short', (name) => {
  const lines = fixture(name).trimEnd().split('\n');
  expect(() => read(lines.slice(0, -3).join('\n'))).toThrow(/stops before its end|incomplete/);
});

it.each(['camt.xml', 'mt940.sta', 'cfonb.txt'])(
  'takes the payer’s reference from %s, and adds nothing when it is there twice',
  (name) => {
    const text = fixture(name);
    const [statement] = read(name === 'camt.xml' ? text.replace(/<Stmt>.*<\/Stmt>/s, '$&$&') : text + text);
    expect(statement.lines.map(({ reference }) => reference)).toEqual(['', '', 'PAY-77']);
  },
);

it('warns when the balances do not add up', () => {
  expect(messages(read(fixture('camt.xml').replace('15301.60', '15300'))[0].notices)).toEqual([
    expect.stringContaining('100.00 and the lines give 15301.60, but the statement closes at 15300.00'),
  ]);
});

it.each(['xml.ofx', 'camt.xml'])('expands no entity in %s', (name) => {
  expect(() => read(fixture(name).replace('?>', '?><!DOCTYPE d [<!ENTITY a "b">]>'))).toThrow('DOCTYPE');
});

describe('OFX', () => {
  it('decodes the standard entities and tolerates a bare ampersand', () => {
    expect(read(fixture('sgml.ofx'))[0].lines.map(({ label }) => label)).toEqual([
      'CAFE B&B',
      'CAFE B&B',
      'LUMEN SAS INV-00001',
    ]);
    expect(read(fixture('xml.ofx'))[0].lines.map(({ label }) => label)).toEqual([
      'CAFÉ',
      'CAFÉ',
      'LUMEN SAS <b>INV-00001',
    ]);
  });

  it('keeps apart a line that was not converted', () => {
    expect(
      read(fixture('xml.ofx').replaceAll('ORIGCURRENCY', 'CURRENCY')).map(({ currency, lines }) => [
        currency,
        lines.length,
      ]),
    ).toEqual([
      ['EUR', 2],
      ['USD', 1],
    ]);
  });

  it('names the line of a bad value', () => {
    expect(() => read(fixture('sgml.ofx').replace('+15210.00', 'many'))).toThrow(
      'Line 10 of the statement: the amount',
    );
  });
});

describe('CAMT', () => {
  it('reads version 2, with a namespace prefix', () => {
    const old = fixture('camt.xml')
      .replace(/<\/?Pty>/g, '')
      .replaceAll('<Cd>BOOK</Cd>', 'BOOK')
      .replace(/<(\/?)(?=[A-Z])/g, '<$1c:');
    expect(read(old)).toEqual(read(fixture('camt.xml')));
  });

  it('leaves out what is pending', () => {
    const [statement] = read(fixture('camt.xml').replace('BOOK', 'PDNG'));
    expect([statement.lines.length, statement.notices[0].code]).toEqual([2, 'not-booked']);
  });

  it('refuses other XML', () => {
    expect(() => read('<?xml version="1.0"?><Invoice/>')).toThrow('holds no bank statement');
  });
});

describe('MT940', () => {
  const line = (fields: string) => read(`:20:A\n:25:1\n:60F:C260101EUR0,\n${fields}\n:62F:C260101EUR0,`)[0].lines[0];

  it.each([
    [':61:2612310102C1,NTRF', '2027-01-02', '1'],
    [':61:2701021231RC1,5NTRF', '2026-12-31', '-1.5'],
    [':61:260230RD2,N024NONREF', '2026-02-28', '2'],
  ])('reads %s', (fields, date, amount) => {
    expect(line(fields)).toMatchObject({ date, amount });
  });

  it('reads a narrative with slashes', () => {
    expect(
      line(':61:260101C1,NTRFEREF\n:86:/EREF/PAY-77//CNTP/NL00EXMP01/EXMPNL2A/Lumen BV///REMI/USTD//INV-0\n0001/'),
    ).toMatchObject({
      label: 'Lumen BV INV-00001',
      counterparty: 'Lumen BV',
      reference: 'PAY-77',
    });
  });
});

describe('CFONB', () => {
  it('reads records that have no line breaks, account by account', () => {
    const unbroken = fixture('cfonb.txt')
      .trimEnd()
      .split('\n')
      .map((record) => record.padEnd(120))
      .join('');
    expect(read(unbroken + unbroken.replaceAll('00000012345', '00000067890')).map(brief)).toEqual([november, november]);
  });

  it('follows the number of decimals', () => {
    expect(read(fixture('cfonb.txt').replaceAll('EUR2', 'XPF0'))[0].lines[0].amount).toBe('-420');
  });
});
