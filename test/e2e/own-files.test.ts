import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { windows1252 } from '../formats/table/files.ts';
import { commandHome } from '../support/command.ts';

const samples = process.env.COMPTOIR_SAMPLES;
const SLOW = { timeout: 180_000 };

const files = {
  customer:
    'Société;Prénom;Nom;E-mail;Adresse;CP;SIREN;Téléphone;Notes\nBöhmerwald;Zoé;Roy;z@b.example;1 rue Haute;01000;012345674;+33 3 20 00 00 00;=1+1\n',
  vendor:
    'Société;Prénom;Nom;E-mail;Adresse;SIREN;Tél;Site web;Statut\nOkapi;Léo;Petit;l@o.example;2 rue Basse;987654324;03 20 00 00 00;okapi.example;Inactif\n',
  item: 'SKU;Nom;Description;Prix;TVA\n007;Audit;Deux jours;1 200,50;20 %\n',
  expense: 'Date;Montant;TVA;Libellé\n13/11/2026;4,20;0,70;Café\n13/11/2026;4,20;0,70;Café\n14/11/2026;-12,50;;Avoir\n',
  timesheet:
    'Date;Client;Prestation;Jours\n16/11/2026;Böhmerwald;Data engineer;1\n17/11/2026;Böhmerwald;Data engineer;0,5\n',
  invoice:
    'Numéro;Client;Date;Désignation;Qté;PU HT;TVA;Déjà réglé;Remise TTC\nF-1;Böhmerwald;16/03/2026;Audit;2;500;20;700;10\nF-1;Böhmerwald;16/03/2026;Livre;1;99,90;5,5;;\n',
};
const exports = { invoice: 'lines', timesheet: 'days' };
const agreement =
  "agreement create --customer Böhmerwald --in-house --start 2026-09-01 --end 2027-08-31 --status active --service 'name=Data engineer;quantity=210;sale-price=650;purchase-price=520;customer-tax=20%'";

async function newBooks() {
  const cli = commandHome();
  onTestFinished(cli.close);
  await cli.init();
  return cli;
}

it('imports what it exports, as CSV or xlsx, into other books', SLOW, async () => {
  const [from, to] = await Promise.all([newBooks(), newBooks()]);
  const withoutUids = (csv) =>
    csv
      .replace(/[0-9a-f-]{36}/g, '')
      .replace(/^\d+,/gm, '')
      .replace(/,(\d{4}-\d\d-\d\d),\1/g, '');
  for (const [index, [noun, content]] of Object.entries(files).entries()) {
    const list = `${noun} ${exports[noun] ?? 'list --all --sort id'}`;
    if (noun === 'timesheet') await Promise.all([from.ok(agreement), to.ok(agreement)]);
    writeFileSync(join(from.home, 'in.csv'), windows1252(content));
    await from.ok(`${noun} import in.csv`);
    const exported = await from.ok(`${list} --csv`);
    const path = join(to.home, 'out');
    if (index % 2) writeFileSync(path, exported);
    else await from.ok(`${list} --xlsx ${path}`);
    const { notices = [] } = await to.json(`${noun} import ${path}`);
    expect(
      notices.filter(({ code }) => !['series-moved', 'refund'].includes(code)),
      noun,
    ).toEqual([]);
    expect(withoutUids(await to.ok(`${list} --csv`)), noun).toBe(withoutUids(exported));
  }
});

it('reads its own template in French, and exits 2 with each bad row', SLOW, async () => {
  const cli = await newBooks();
  const template = await cli.ok('expense import --template --lang fr');
  writeFileSync(join(cli.home, 'in.csv'), `${template}\n2026-11-31,4.20,,,,,,,,\n2026-11-30,0,,,,,,,,\n`);
  const { code, stderr } = await cli.run('expense import in.csv --dry-run');
  expect(code).toBe(2);
  expect(stderr).toMatch(/Line 2, Date: .*\nLine 3, Montant: /);
});

it('pays an invoice from a bank’s file, through a server too', SLOW, async () => {
  const cli = await newBooks();
  writeFileSync(join(cli.home, 'in.csv'), files.customer);
  await cli.ok('customer import in.csv');
  await cli.ok(agreement);
  await cli.ok("invoice create --customer Böhmerwald --line 'name=Work;quantity=19.5;price=650;tax=20%'");
  await cli.ok('invoice mark-sent 1');
  const statement =
    'Relevé;\n\nDate;Libellé;Débit euros;Crédit euros;\n27/11/2026;"VIR REÇU\nINV-00001";;15 210,00;\n13/11/2026;CB CAFÉ;4,20;;\n';
  writeFileSync(join(cli.home, 'bank.csv'), windows1252(statement));
  const token = await cli.ok('token create cron');
  const remote = { env: { COMPTOIR_URL: (await cli.serve()).url, COMPTOIR_TOKEN: token } };

  expect(await cli.json('bank import bank.csv --account 1 --date-order dmy', remote)).toMatchObject({ added: 2 });
  expect(await cli.ok('bank match --auto', remote)).toContain('Pay INV-00001');
  expect(await cli.json('invoice view 1')).toMatchObject({ status: 4, amountDue: 0 });
  await cli.ok('bank match 2 --accept 1', remote);
  await cli.ok('bank unmatch 1', remote);
  expect(await cli.ok('bank list --account 1')).toMatch(
    /^1\t2026-11-27\t15210.00\tVIR REÇU INV-00001\tunmatched.*\n2\t.*\tmatched/,
  );
});

it.skipIf(!samples)('imports each public statement once', SLOW, async () => {
  const cli = await newBooks();
  for (const code of ['CAD', 'USD'])
    await cli.ok(
      `currency create --name ${code} --code ${code} --rate 1 --precision 2 --symbol $ --symbol-position left --decimal-mark . --thousand-separator ,`,
    );
  const expected = JSON.parse(readFileSync(join(samples, 'bank/expected.json'), 'utf8'));
  for (const [index, [name, { currency, amounts, sourceAccount }]] of Object.entries(expected).entries()) {
    const id = await cli.ok(
      `account create --name Bank${'abcdefghijklmnop'[index]} --number ${index} --balance 0 --bank-name Bank --bank-phone 0320000000 --bank-address Lille --currency ${currency}`,
    );
    const line = `bank import ${join(samples, 'bank', name)} --account ${id}${sourceAccount ? ` --source-account ${sourceAccount}` : ''}`;
    expect([(await cli.json(line)).added, (await cli.json(line)).added], name).toEqual([amounts.length, 0]);
    const { rows } = await cli.json(`bank list --account ${id} --sort id`);
    expect(
      rows.map(({ amount }) => amount),
      name,
    ).toEqual(amounts.map(Number));
  }
});
