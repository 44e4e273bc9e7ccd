import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { range } from '../bench/large-files.js';
import { windows1252 } from '../formats/table/files.ts';
import { commandHome } from '../support/command.ts';

const customerOf = (at) => `Société ${at % 8}`;

/** As a French Excel saves them. */
const files = {
  user: ['Prénom;Nom;E-mail;Rôle', ...range(25, (at) => `Zoé;Exemple ${at};zoe${at}@example.com;Consultante`)],
  customer: [
    'Raison sociale;Ville;Conditions de paiement',
    ...range(8, (at) => `${customerOf(at)};Lille;45 jours fin de mois`),
  ],
  supplier: ['Nom', 'Okapi EURL'],
  agreement: [
    'Client;Début;Fin;Mission;Jours;TJM;TVA;Consultant;Sous-traitant;TJM achat',
    ...range(
      25,
      (at) =>
        `${customerOf(at)};01/09/2026;31/08/2027;Mission ${at};210;650,00 €;20 %;Zoé Exemple ${at};${at === 0 ? 'Okapi EURL;500' : ';'}`,
    ),
  ],
  invoice: [
    'N° de facture;Client;Date;Montant HT;TVA;Montant TTC;Statut',
    ...range(
      8,
      (at) =>
        `INV-0010${at};${customerOf(at)};30/10/2026;10 000,00;2 000,00;12 000,00;${at < 3 ? 'Payée' : 'À encaisser'}`,
    ),
    ';TOTAL;;80 000,00;16 000,00;96 000,00;',
  ],
  'credit-note': ['Avoir;Client;Date;Facture;Montant HT', 'AV-7;Société 7;15/11/2026;INV-00107;1 000,00'],
  timesheet: [
    'Date;Client;Prestation;Consultant;Jours',
    ...range(25, (at) => `16/11/2026;${customerOf(at)};Mission ${at};zoe${at};1`),
  ],
};

test('a firm of 25 moves in with one command for each file, and bills its month', async () => {
  const cli = commandHome();
  onTestFinished(cli.close);
  await cli.init();
  const created = [];
  for (const [noun, lines] of Object.entries(files)) {
    writeFileSync(join(cli.home, `${noun}.csv`), windows1252(lines.join('\r\n')));
    created.push((await cli.json(`${noun} import ${noun}.csv`)).created);
  }
  expect(created).toEqual([25, 8, 1, 9, 8, 1, 25]);
  const invoices = await cli.json('invoice list --all --sort number');
  expect(invoices.map(({ amountDue }) => amountDue)).toEqual([0, 0, 0, 12000, 12000, 12000, 12000, 10800]);

  await cli.ok('timesheet approve 1');
  await cli.ok('month bill 2026-11');
  expect(await cli.json('invoice view INV-00108')).toMatchObject({ total: 780 });
  expect(await cli.json('user invite')).toMatchObject({ invited: 25 });
  writeFileSync(join(cli.home, 'services.csv'), await cli.ok('agreement services --csv'));
  expect(await cli.json('agreement import services.csv')).toMatchObject({ created: 0, known: 9 });
  await cli.ok('db check');
});
