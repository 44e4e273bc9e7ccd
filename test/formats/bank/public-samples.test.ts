import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { decimal } from '../../../src/domain/money.ts';
import { pickStatement } from '../../../src/formats/bank/pick-statement.ts';
import { readStatements } from '../../../src/formats/bank/read-statements.ts';
import { unseenLines } from '../../../src/formats/bank/unseen-lines.ts';

const samples = process.env.COMPTOIR_SAMPLES;

it.skipIf(!samples)('reads each public statement, and adds nothing the second time', async () => {
  const file = (name: string) => readFileSync(join(samples, 'bank', name));
  const expectations = Object.entries(JSON.parse(file('expected.json').toString()));
  expect(expectations).not.toEqual([]);
  for (const [name, { currency, firstDate, amounts, sourceAccount }] of expectations) {
    const read = async () =>
      pickStatement((await readStatements(file(name))).statements, { numbers: [], currency }, sourceAccount);
    const { lines, notices } = await read();
    expect([lines[0].date, ...lines.map(({ amount }) => amount)], name).toEqual([firstDate, ...amounts.map(decimal)]);
    expect(
      notices.map(({ code }) => code),
      name,
    ).toEqual(name === 'camt053.v8.xml' ? ['unbalanced'] : []);
    expect(unseenLines((await read()).lines, lines).lines, name).toEqual([]);
  }
});
