import { describe, expect, it } from 'vitest';
import { readStatements } from '../../../src/formats/bank/read-statements.ts';
import { messages, utf8 } from '../table/files.ts';
import { fixture, fixtureNames } from './fixtures.ts';

const read = async (text: string) => (await readStatements(utf8(text))).statements;
const brief = ({ lines }) => lines.map(({ date, amount }) => `${date} ${amount}`);
const november = ['2026-11-12 -4.2', '2026-11-12 -4.2', '2026-11-27 15210'];

describe.each(fixtureNames)('%s', (name) => {
  it('gives the account, its balance and its lines', async () => {
    const [statement, ...others] = await read(fixture(name));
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

  it('reads the same in UTF-16 with Windows line breaks', async () => {
    const bytes = Buffer.from(`\ufeff${fixture(name).replaceAll('\n', '\r\n')}`, 'utf16le');
    expect((await readStatements(bytes)).statements).toEqual(await read(fixture(name)));
  });
});

it.each(fixtureNames.filter((name) => name !== 'bank.csv'))('refuses %s when it is cut short', async (name) => {
  const lines = fixture(name).trimEnd().split('\n');
  await expect(() => read(lines.slice(0, -3).join('\n'))).rejects.toThrow(/stops before its end|incomplete/);
});

it.each(['camt.xml', 'mt940.sta', 'cfonb.txt'])(
  'takes the payer’s reference from %s, and adds nothing when it is there twice',
  async (name) => {
    const text = fixture(name);
    const [statement] = await read(name === 'camt.xml' ? text.replace(/<Stmt>.*<\/Stmt>/s, '$&$&') : text + text);
    expect(statement.lines.map(({ reference }) => reference)).toEqual(['', '', 'PAY-77']);
  },
);

it('warns when the balances do not add up', async () => {
  expect(messages((await read(fixture('camt.xml').replace('15301.60', '15300')))[0].notices)).toEqual([
    expect.stringContaining('100.00 and the lines give 15301.60, but the statement closes at 15300.00'),
  ]);
});

it.each(['xml.ofx', 'camt.xml'])('expands no entity in %s', async (name) => {
  await expect(() => read(fixture(name).replace('?>', '?><!DOCTYPE d [<!ENTITY a "b">]>'))).rejects.toThrow('DOCTYPE');
});

describe('OFX', () => {
  it('decodes the standard entities and tolerates a bare ampersand', async () => {
    expect((await read(fixture('sgml.ofx')))[0].lines.map(({ label }) => label)).toEqual([
      'CAFE B&B',
      'CAFE B&B',
      'LUMEN SAS INV-00001',
    ]);
    expect((await read(fixture('xml.ofx')))[0].lines.map(({ label }) => label)).toEqual([
      'CAFÉ',
      'CAFÉ',
      'LUMEN SAS <b>INV-00001',
    ]);
  });

  it('keeps apart a line that was not converted', async () => {
    expect(
      (await read(fixture('xml.ofx').replaceAll('ORIGCURRENCY', 'CURRENCY'))).map(({ currency, lines }) => [
        currency,
        lines.length,
      ]),
    ).toEqual([
      ['EUR', 2],
      ['USD', 1],
    ]);
  });

  it('names the line of a bad value', async () => {
    await expect(read(fixture('sgml.ofx').replace('+15210.00', 'many'))).rejects.toThrow(
      'Line 10 of the statement: the amount',
    );
  });
});

describe('CAMT', () => {
  it('reads version 2, with a namespace prefix', async () => {
    const old = fixture('camt.xml')
      .replace(/<\/?Pty>/g, '')
      .replaceAll('<Cd>BOOK</Cd>', 'BOOK')
      .replace(/<(\/?)(?=[A-Z])/g, '<$1c:');
    expect(await read(old)).toEqual(await read(fixture('camt.xml')));
  });

  it('leaves out what is pending', async () => {
    const [statement] = await read(fixture('camt.xml').replace('BOOK', 'PDNG'));
    expect([statement.lines.length, statement.notices[0].code]).toEqual([2, 'not-booked']);
  });

  it('refuses other XML', async () => {
    await expect(() => read('<?xml version="1.0"?><Invoice/>')).rejects.toThrow('holds no bank statement');
  });
});

describe('MT940', () => {
  const line = async (fields: string) =>
    (await read(`:20:A\n:25:1\n:60F:C260101EUR0,\n${fields}\n:62F:C260101EUR0,`))[0].lines[0];

  it.each([
    [':61:2612310102C1,NTRF', '2027-01-02', '1'],
    [':61:2701021231RC1,5NTRF', '2026-12-31', '-1.5'],
    [':61:260230RD2,N024NONREF', '2026-02-28', '2'],
  ])('reads %s', async (fields, date, amount) => {
    expect(await line(fields)).toMatchObject({ date, amount });
  });

  it('reads a narrative with slashes', async () => {
    expect(
      await line(
        ':61:260101C1,NTRFEREF\n:86:/EREF/PAY-77//CNTP/NL00EXMP01/EXMPNL2A/Lumen BV///REMI/USTD//INV-0\n0001/',
      ),
    ).toMatchObject({
      label: 'Lumen BV INV-00001',
      counterparty: 'Lumen BV',
      reference: 'PAY-77',
    });
  });
});

describe('CFONB', () => {
  it('reads records that have no line breaks, account by account', async () => {
    const unbroken = fixture('cfonb.txt')
      .trimEnd()
      .split('\n')
      .map((record) => record.padEnd(120))
      .join('');
    expect((await read(unbroken + unbroken.replaceAll('00000012345', '00000067890'))).map(brief)).toEqual([
      november,
      november,
    ]);
  });

  it('follows the number of decimals', async () => {
    expect((await read(fixture('cfonb.txt').replaceAll('EUR2', 'XPF0')))[0].lines[0].amount).toBe('-420');
  });
});
