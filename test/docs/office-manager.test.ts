import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { Workspace } from '../../src/client/workspace.ts';
import { range } from '../bench/large-files.js';
import { ciiBill } from '../support/bills.ts';
import { commandHome } from '../support/command.ts';
import { ibanOf } from '../support/purchases.ts';
import { expectValidPain } from '../support/sepa.ts';
import { blocksOf, runScript } from './run-script.ts';

const PEOPLE = 40;
const FREELANCERS = 10;
const SIRENS = ['123456782', '111222337', '000111112', '000222224'];

const [setUp, moveIn, decide, close] = blocksOf('docs/guides/office-manager.md');

const customerOf = (at) => `Société ${at % SIRENS.length}`;
const supplierOf = (at) => (at < FREELANCERS ? `Indépendant ${at}` : '');

const spreadsheets = {
  'customers.csv': [
    'Raison sociale;E-mail;Adresse;Code postal;Ville;Pays;SIREN',
    ...SIRENS.map((siren, at) => `${customerOf(at)};compta${at}@example.com;1 rue Haute;59000;Lille;FR;${siren}`),
  ],
  'freelancers.csv': ['Nom;IBAN', ...range(FREELANCERS, (at) => `${supplierOf(at)};${ibanOf(at)}`)],
  'people.csv': [
    'Prénom;Nom;E-mail;Sous-traitant;IBAN',
    ...range(PEOPLE, (at) => `Zoé;Exemple ${at};zoe${at}@example.com;${supplierOf(at)};${ibanOf(100 + at)}`),
  ],
  'missions.csv': [
    'Client;Début;Fin;Mission;Jours;TJM;TVA;Consultant;Sous-traitant;TJM achat;TVA du sous-traitant',
    ...range(PEOPLE, (at) => {
      const bought = supplierOf(at) && 500;
      return `${customerOf(at)};01/10/2026;31/08/2027;Mission ${at};210;650;20 %;zoe${at};${supplierOf(at)};${bought};${bought && 20}`;
    }),
  ],
};

/** What others do: everyone hands in four days, one a claim of 55, one asks for leave, and each freelancer sends a bill of 2,400. */
async function work({ home, env }, month) {
  const workspace = new Workspace({ env });
  const { call } = workspace.client;
  for (let at = 0; at < PEOPLE; at += 1) {
    const entries = [5, 6, 12, 13].map((dayOfMonth) => ({ service: `Mission ${at}`, dayOfMonth, day: 1 }));
    await call('timesheets.create', { customer: customerOf(at), consultant: `zoe${at}`, month, status: 1, entries });
  }
  const { fileName } = await call('files.uploadFile', { file: { name: 'repas.txt', bytes: Buffer.from('Repas') } });
  const claim = { consultant: 'zoe20', date: `${month}-12`, amount: 55, vat: 5, description: 'Repas' };
  await call('claims.submit', { id: (await call('claims.create', { ...claim, attachment: fileName })).id });
  await call('absences.create', { consultant: 'zoe21', type: 'leave', from: `${month}-19`, to: `${month}-20` });
  await workspace.close();

  mkdirSync(join(home, 'inbox'), { recursive: true });
  for (let at = 0; at < FREELANCERS; at += 1) {
    const bill = ciiBill({
      ...{ sellerName: supplierOf(at), sellerSiren: null, sellerVat: `BE000000000${at}`, iban: ibanOf(at) },
      ...{ buyerName: 'Atelier Nord', buyerSiren: '987654324', days: 4, price: 500, number: `F-${month}` },
      ...{ date: `${month}-30`, dueDate: `${month}-30`, period: { start: `${month}-01`, end: `${month}-30` } },
    });
    writeFileSync(join(home, 'inbox', `${at}.xml`), bill);
  }
}

test('the guide closes a month of 40 people in ten commands besides the approvals, twice, in French', async () => {
  const cli = commandHome({ COMPTOIR_LANG: 'fr', COMPTOIR_TODAY: '2026-10-01' });
  onTestFinished(cli.close);
  const inHome = (...names) => join(cli.home, ...names);
  cli.env.COMPTOIR_MAIL_URL = pathToFileURL(inHome('mail')).href;
  for (const [name, lines] of Object.entries(spreadsheets)) writeFileSync(inHome(name), lines.join('\r\n'));
  expect((await runScript(cli, setUp + moveIn)).stderr).not.toContain('Aucune TVA');

  async function closeMonth(month, today, statement) {
    cli.env.COMPTOIR_TODAY = today;
    await work(cli, month);
    writeFileSync(inHome('statement.csv'), ['Date;Libellé;Montant', ...statement].join('\r\n'));
    expect((await runScript(cli, decide + close)).stderr).not.toMatch(/de plus que|pas encore validés/);
  }
  await closeMonth('2026-10', '2026-11-02', ['15/10/2026;PRLV URSSAF;-9000,00']);
  await closeMonth('2026-11', '2026-12-21', [
    '03/11/2026;VIR SEPA REMISE;-24055,00',
    '16/11/2026;PRLV URSSAF;-9000,00',
    ...range(30, (at) => `20/11/2026;VIR F2026-${String(at + 1).padStart(5, '0')};3120,00`),
  ]);

  const commands = (decide + close).replace(/.* approve -$/gm, '').match(/\bcomptoir /g);
  expect(commands.length).toBeLessThanOrEqual(10);
  expect(await cli.json('absence list --all')).toMatchObject([{ status: 'approved' }, { status: 'approved' }]);

  const invoices = await cli.json('invoice list --all --sort number');
  expect(invoices.map(({ amountDue }) => amountDue)).toEqual([...Array(30).fill(0), ...Array(50).fill(3120)]);
  // Each invoice, and a reminder for each of the four customers, who owe ten of October's.
  expect(readdirSync(inHome('mail'))).toHaveLength(2 * PEOPLE + SIRENS.length);
  for (const name of readdirSync(inHome('mail')))
    expect(readFileSync(inHome('mail', name), 'utf8').replace(/=\r\n/g, '')).toContain('FR76 9999 9000');
  const run = readFileSync(inHome('run.xml'), 'utf8');
  await expectValidPain(run);
  expect(run).toContain('<CtrlSum>24055.00</CtrlSum>');
  expect(await cli.ok('bank list --status unmatched')).toBe('');
  // 30 invoices paid, less ten bills paid and two claims.
  expect(await cli.ok('report vat-return')).toMatch(/^28\t\t11590\.00$/m);
  expect((await cli.run('expense create --amount 10 --date 2026-11-30 --category FR-RENT')).stderr).toContain('clôtur');
  const handedOver = readdirSync(inHome('accountant'));
  expect(handedOver).toContain('987654324-journal-2026-11.txt');
  expect(handedOver.filter((name) => name.startsWith('VE-'))).toHaveLength(PEOPLE);
  await cli.ok('db check');
});
