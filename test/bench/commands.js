import { comptoir, environment, fixed, interleave, peakMiB, printTable, run } from './measure.js';

const ROUNDS = 11;

const sorts = ['number', 'customer', 'agreement', 'total', 'issuedate', 'duedate', 'status', 'amountDue'];

const otherLists = [
  ...['bill list', 'bill list --status approved', 'bill list --sort supplier', 'bill list --query fournitures'],
  ...['claim list', 'claim list --status submitted', 'claim list --sort consultant'],
  ...['absence list', 'absence list --status requested', 'agreement list --quote accepted'],
];

/** Each gives its command line for a firm, its target as a multiple of `node -e 0`, and fewer rounds if it is long. `year` is a whole one. */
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
    ...otherLists.map((line) => [line, 4]),
    ['invoice mark-sent DRAFT', 4],
    ['todo', 6],
    ['month status', 6],
    [`report profit --year ${year}`, 6],
    ['report aged', 6],
    ['report payables', 6],
    ['dashboard', 6],
    ['report forecast', 10],
    ['report vat-return', 10],
    ['report vat-return --credit 0', 10],
    ['invoice list --all --csv', 60, 3],
    [`journal export --year ${year} --out HOME`, undefined, 1],
    [`report vat --from ${year - 4}-01 --to ${year}-12`, undefined, 1],
  ];
}

function commandOn({ home, invoices }, line) {
  return comptoir(line.replace('LAST', invoices / 20)).map((word) => (word === 'HOME' ? home : word));
}

function jobOn(firm, line) {
  const env = environment(firm.home);
  const drafts = line.includes('DRAFT')
    ? run(comptoir('invoice list --status draft --size 100'), env).stdout.split('\n')
    : [];
  return () => run(commandOn(firm, line.replace('DRAFT', drafts.shift()?.split('\t')[0])), env).ms;
}

export async function benchCommands({ small, large }) {
  const rows = [];
  for (const [line, target, rounds = ROUNDS] of work(new Date().getFullYear() - 1)) {
    const { bareMs, medians } = await interleave([jobOn(small, line), jobOn(large, line)], rounds);
    const [smallMs, largeMs] = medians;
    const memory = line.includes('DRAFT') ? undefined : peakMiB(commandOn(large, line), environment(large.home));
    rows.push([`\`${line}\``, fixed(largeMs, 0), fixed(largeMs / bareMs), target, fixed(largeMs / smallMs, 2), memory]);
  }
  printTable('Commands', ['Command', 'ms', '× node', 'Target', '× at 10,000', 'MiB'], rows);
}
