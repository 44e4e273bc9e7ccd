import { comptoir, environment, fixed, interleave, peakMiB, printTable, run } from './measure.js';

const ROUNDS = 11;

const sorts = ['number', 'customer', 'agreement', 'total', 'issuedate', 'duedate', 'status', 'amountDue'];

/** Each gives its command line for a firm, and its target as a multiple of `node -e 0`. */
function work(year) {
  const list = (flags) => [`invoice list${flags}`, 4];
  return [
    ['--version', 1.6],
    list(''),
    ...sorts.map((sort) => list(` --sort ${sort}`)),
    ...['paid', 'overdue', 'draft'].map((status) => list(` --status ${status}`)),
    list(' --query granit'),
    list(' --query 04217'),
    list(' --page LAST'),
    list(' --sort customer --page LAST'),
    list(' --status paid --sort total:desc'),
    ['invoice mark-sent DRAFT', 4],
    [`report profit --year ${year}`, 6],
    ['report aged', 6],
    ['dashboard', 6],
  ];
}

function jobOn({ home, invoices }, line) {
  const env = environment(home);
  const drafts = line.includes('DRAFT')
    ? run(comptoir('invoice list --status draft --size 100'), env).stdout.split('\n')
    : [];
  return () =>
    run(comptoir(line.replace('LAST', invoices / 20).replace('DRAFT', drafts.shift()?.split('\t')[0])), env).ms;
}

export async function benchCommands({ small, large }) {
  const rows = [];
  for (const [line, target] of work(new Date().getFullYear())) {
    const { bareMs, medians } = await interleave([jobOn(small, line), jobOn(large, line)], ROUNDS);
    const [smallMs, largeMs] = medians;
    const memory = line.includes('DRAFT')
      ? undefined
      : peakMiB(comptoir(line.replace('LAST', large.invoices / 20)), environment(large.home));
    rows.push([`\`${line}\``, fixed(largeMs, 0), fixed(largeMs / bareMs), target, fixed(largeMs / smallMs, 2), memory]);
  }
  const everything = comptoir('invoice list --all --csv');
  const env = environment(large.home);
  rows.push(['`invoice list --all --csv`', fixed(run(everything, env).ms, 0), '', '', '', peakMiB(everything, env)]);
  const journal = comptoir(`journal export --out ${large.home}`);
  rows.push(['`journal export`', fixed(run(journal, env).ms, 0), '', '', '', peakMiB(journal, env)]);
  printTable('Commands', ['Command', 'ms', '× node', 'Target', '× at 10,000', 'MiB'], rows);
}
