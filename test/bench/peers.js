import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { comptoir, environment, fixed, interleave, isInstalled, peakMiB, printTable, run } from './measure.js';

/** The firm's own journals, year after year, as a plain-text ledger. Only the first year keeps its opening entry. */
function writeLedger(home, years) {
  const lines = [];
  for (const year of years) {
    const path = run(comptoir(`journal export --year ${year} --out ${home}`), environment(home)).stdout.trim();
    let entry;
    for (const row of readFileSync(path, 'utf8').trim().split('\r\n').slice(1)) {
      const [journal, , number, date, account, , customer, , piece, , , debit, credit] = row.split('\t');
      if (journal === 'AN' && year !== years[0]) continue;
      if (number !== entry) lines.push('', `${date.replace(/(....)(..)(..)/, '$1-$2-$3')} ${piece}`);
      entry = number;
      const amount = (debit === '0,00' ? `-${credit}` : debit).replace(',', '.');
      lines.push(`  c${account[0]}:${account}${customer && `:${customer}`}  ${amount} EUR`);
    }
  }
  writeFileSync(join(home, 'books.ledger'), `${lines.join('\n')}\n`);
  return join(home, 'books.ledger');
}

export async function benchPeers({ large: { home } }) {
  const peers = ['ledger', 'hledger'].filter(isInstalled);
  if (peers.length === 0) return console.log('\nNeither ledger nor hledger is installed, so no peer was run.');
  const year = new Date().getFullYear();
  const books = writeLedger(
    home,
    [5, 4, 3, 2, 1, 0].map((back) => year - back),
  );
  const env = environment(home, { LANG: 'C.UTF-8' });
  const rows = [];
  for (const peer of peers) {
    const reports = [
      ['Income and costs of a year, by month', ['register', '^c6', '^c7', '--monthly', '-p', String(year)]],
      ['What each customer owes', ['balance', '^c4:411']],
    ];
    for (const [name, args] of reports) {
      const command = [peer, '-f', books, ...args];
      const { bareMs, medians } = await interleave([() => run(command, env).ms], peer === 'ledger' ? 3 : 1);
      rows.push([peer, name, fixed(medians[0], 0), fixed(medians[0] / bareMs, 0), peakMiB(command, env)]);
    }
  }
  printTable('Peers, on the same books', ['Program', 'Report', 'ms', '× node', 'MiB'], rows);
}
