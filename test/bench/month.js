import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { comptoir, environment, fixed, interleave, printTable, run } from './measure.js';
import { serve } from './served.js';

const MONTH = '2030-04';
const range = (count) => Array.from({ length: count }, (_, at) => at);

/** The sample company, with so many consultants who each have a service of their own and 20 approved days on it. */
async function staff(home, consultants, agreements) {
  const env = environment(home);
  run(comptoir('demo'), env);
  const { call, stop } = await serve(env);
  const customer = (await call('GET', '/agreements/1')).customer.value;
  for (const at of range(consultants))
    await call('POST', '/users', {
      username: `c${at}`,
      email: `c${at}@example.com`,
      firstname: 'C',
      lastname: `N${at}`,
      role: 'consultant',
    });
  for (const own of range(agreements)) {
    const team = range(consultants).filter((at) => at % agreements === own);
    const { services } = await call('POST', '/agreements', {
      ...{ customer, inHouse: true, status: 1, start: `${MONTH}-01`, end: `${MONTH}-30`, customerCategory: 1 },
      services: team.map((at) => ({
        name: `S${at}`,
        consultant: `c${at}`,
        quantity: 20,
        salePrice: 650,
        customerTax: '20%',
      })),
    });
    for (const { id, consultant } of services) {
      const entries = range(20).map((day) => ({ service: id, dayOfMonth: day + 1, day: 1 }));
      await call('POST', '/timesheets', { customer, consultant: consultant.value, month: MONTH, status: 2, entries });
    }
  }
  await stop();
  return env;
}

export async function benchMonth() {
  const folder = mkdtempSync(join(tmpdir(), 'comptoir-bench-'));
  const rows = [];
  for (const [consultants, agreements] of [
    [400, 400],
    [400, 1],
    [800, 1],
  ]) {
    const env = await staff(join(folder, `${consultants}-${agreements}`), consultants, agreements);
    const status = () => run(comptoir(`month status ${MONTH}`), env).ms;
    const ready = await interleave([status], 5);
    const billMs = run(comptoir(`month bill ${MONTH} --issue`), env).ms;
    const billed = await interleave([status], 5);
    const times = [ready.medians[0] / ready.bareMs, billMs / billed.bareMs, billed.medians[0] / billed.bareMs];
    rows.push([consultants, agreements, ...times.map((time) => fixed(time))]);
  }
  rmSync(folder, { recursive: true });
  printTable(
    'A large month',
    ['Consultants', 'Agreements', '`month status`, × node', '`month bill --issue`', '`month status`, once billed'],
    rows,
  );
}
