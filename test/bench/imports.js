import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from './large-files.js';
import { bareNodeMs, comptoir, environment, fixed, GNU_TIME, median, printTable, run } from './measure.js';

const ROWS = 100_000;
const ROUNDS = 3;

const dayOf = (row) => `${String(1 + (row % 28)).padStart(2, '0')}/${String(1 + (row % 12)).padStart(2, '0')}/2025`;
const csv = (header, count, rowOf) => [header, ...range(count, rowOf)].join('\n');

const files = {
  expense: csv(
    'Date;Libellé;Montant TTC;TVA;Catégorie;Référence',
    ROWS,
    (row) => `${dayOf(row)};Dépense ${row} chez un fournisseur;${120 + (row % 9000)},50;20,08;COSTS;P-${row}`,
  ),
  customer: csv(
    'Société;Prénom;Nom;E-mail;Adresse;Code postal;Ville;SIREN',
    ROWS,
    (row) => `Société ${row};Zoé;Martin ${row};contact@firme${row}.example;${row} rue Haute;59000;Lille;B${row}`,
  ),
};

/** One run in a copy of a company: its time as a multiple of `node -e 0`, and its peak memory where GNU time is there. */
function measure(folder, model, line) {
  const home = mkdtempSync(join(folder, 'run-'));
  cpSync(model, home, { recursive: true });
  const bare = range(5, bareNodeMs);
  const timer = existsSync(GNU_TIME) ? [GNU_TIME, '-f', '%M'] : [];
  const { ms, stderr } = run([...timer, ...comptoir(line)], environment(home));
  bare.push(...range(5, bareNodeMs));
  rmSync(home, { recursive: true });
  return { ms, times: ms / median(bare), mib: Number(stderr.trim().split('\n').at(-1)) / 1024 };
}

function figures(folder, model, line) {
  const runs = range(ROUNDS, () => measure(folder, model, line));
  const middle = (key) => median(runs.map((one) => one[key]));
  return [fixed(middle('ms') / 1000), fixed(middle('times'), 0), fixed(middle('mib'), 0)];
}

/** So many debits of one amount, each already booked as an expense, five to a day. */
function sameAmounts(folder, count) {
  const home = join(folder, `same-${count}`);
  const env = environment(home);
  run(comptoir('demo'), env);
  const day = (row) => new Date(Date.UTC(2024, 0, 1 + (Math.floor(row / 5) % 300))).toISOString().slice(0, 10);
  const [expenses, lines] = ['expenses.csv', 'lines.csv'].map((name) => join(folder, name));
  writeFileSync(
    expenses,
    csv('date,amount,category,reference', count, (row) => `${day(row)},49,COSTS,REF${1e5 + row}`),
  );
  writeFileSync(
    lines,
    csv('date,amount,label', count, (row) => `${day(row)},-49,PRLV REF${1e5 + row}`),
  );
  run(comptoir(`expense import ${expenses}`), env);
  run(comptoir(`bank import ${lines}`), env);
  return home;
}

export function benchImports() {
  const folder = mkdtempSync(join(tmpdir(), 'comptoir-bench-'));
  const model = join(folder, 'model');
  run(comptoir('demo'), environment(model));
  const rows = Object.entries(files).map(([noun, text]) => {
    const path = join(folder, `${noun}.csv`);
    writeFileSync(path, text);
    return [`\`${noun} import\` of 100,000`, ...figures(folder, model, `${noun} import ${path}`)];
  });
  for (const count of [2000, 8000]) {
    const work = `\`bank match --auto\`, ${count.toLocaleString('en')} lines of one amount`;
    rows.push([work, ...figures(folder, sameAmounts(folder, count), 'bank match --auto')]);
  }
  rmSync(folder, { recursive: true });
  printTable('Imports', ['Work', 'Seconds', '× node', 'MiB'], rows);
}
