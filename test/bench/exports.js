import { join } from 'node:path';
import { comptoir, environment, fixed, interleave, printTable, run } from './measure.js';

const TIMESHEETS = 1000;

export async function benchExports({ large: { home } }) {
  const command = comptoir(`timesheet export --month last --out ${join(home, 'pdf')}`);
  const job = () => {
    const { ms, stdout } = run(command, environment(home));
    if (stdout.trim().split('\n').length !== TIMESHEETS) throw new Error('Some timesheets were not exported');
    return ms / TIMESHEETS;
  };
  const { bareMs, medians } = await interleave([job], 3);
  printTable(
    'PDFs',
    ['Work', 'ms', '× node', 'Target'],
    [['`timesheet export` of 1,000, each', fixed(medians[0]), fixed(medians[0] / bareMs, 2), 0.4]],
  );
}
