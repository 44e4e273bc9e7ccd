import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { facturXBill, plainPdf } from '../support/bills.ts';
import { dataEngineer, legalDetails, november, okapi } from '../support/firm.ts';
import { ibanOf, OUR_IBAN } from '../support/purchases.ts';
import { expectValidPain } from '../support/sepa.ts';
import { firmWithCommand } from '../support/served-firm.ts';

test('ten freelancers’ bills reach a SEPA file in three commands, but for the two that are wrong', async () => {
  const { firm, cli } = await firmWithCommand();
  await firm.call('settings.updateCompanyInfo', legalDetails);
  await firm.call('accounts.update', { id: 1, number: OUR_IBAN });
  const files = [];
  for (let index = 0; index < 10; index += 1) {
    const [name, vatNumber] = [`free${index}`, `BE000000000${index}`];
    await firm.call('contacts.create', {
      ...okapi,
      username: name,
      company: `Indépendant ${index}`,
      registration: '-',
      vatNumber,
      iban: ibanOf(index),
    });
    await firm.signInAs('ROLE_CONSULTANT', name);
    const deal = { customer: 'lumen', supplier: name, status: 1, start: '2026-11-01', end: '2026-11-30' };
    await firm.call('agreements.create', { ...deal, services: [{ ...dataEngineer, name }] });
    const entries = november.map((entry) => ({ ...entry, service: name }));
    await firm.call('timesheets.create', { customer: 'lumen', consultant: name, month: '2026-11', status: 2, entries });
    const bill = {
      sellerSiren: null,
      sellerVat: vatNumber,
      price: 520,
      days: index === 3 ? 20.5 : 19.5,
      iban: ibanOf(index === 7 ? 77 : index),
    };
    files.push(`${name}.pdf`);
    writeFileSync(join(cli.home, `${name}.pdf`), await facturXBill(bill));
  }

  const ids = await cli.ok(['bill', 'import', ...files]);
  const approval = await cli.run('bill approve -', { input: ids });
  expect(approval).toMatchObject({ code: 5, stderr: expect.stringMatching(/4: .*520\.00.*more.*\(1 day\)/) });
  const run = await cli.run('payment-run create --out run.xml');
  expect(run).toMatchObject({ code: 0, stdout: '1\n', stderr: expect.stringContaining('bill confirm-iban 8') });

  const xml = readFileSync(join(cli.home, 'run.xml'), 'utf8');
  await expectValidPain(xml);
  expect([...xml.matchAll(/Independant (\d)/g)].map(([, index]) => index).join('')).toBe('01245689');
  expect(xml).toContain('<CtrlSum>97344.00</CtrlSum>');
  await cli.ok('payment-run export 1 --out again.xml');
  expect(readFileSync(join(cli.home, 'again.xml'), 'utf8')).toBe(xml);
  expect((await cli.json('bill approve 4')).status).toBe('approved');

  writeFileSync(join(cli.home, 'scan.pdf'), await plainPdf());
  expect(await cli.run('bill import scan.pdf')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--attach scan.pdf'),
  });
});
