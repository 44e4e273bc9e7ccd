import { expect, onTestFinished, test } from 'vitest';
import { commandHome } from '../../support/command.ts';
import { rowsOf, setUpBooks } from '../books.ts';

test('a deposit is drafted, listed and deducted, also by an edit and a duplicate', async () => {
  const cli = commandHome();
  onTestFinished(cli.close);
  await setUpBooks(cli);
  expect(await cli.run('agreement deposit AGR-00001')).toMatchObject({ code: 2 });
  const deposit = await cli.ok('agreement deposit AGR-00001 --amount 5000');
  await cli.ok(`invoice mark-sent ${deposit}`);
  const [row] = rowsOf(await cli.ok('invoice list'));
  expect([row[1], row[10]]).toEqual(['INV-00001', 'deposit']);
  expect((await cli.run(`invoice duplicate ${deposit}`)).stderr).toContain('cannot be duplicated');

  const nets = async (command) => (await cli.json(command)).services.map(({ net }) => net);
  const id = await cli.ok("invoice create --customer lumen --line 'name=Audit;price=2000;tax=20%'");
  expect(await nets(`invoice update ${id} --line 'name=Audit;price=3000;tax=20%'`)).toEqual([3000, -3000]);
  expect(await nets(`invoice duplicate ${id}`)).toEqual([3000, -2000]);
  expect(await cli.json('agreement view AGR-00001')).toMatchObject({ depositsTaken: 5000, depositsLeft: 0 });
});
