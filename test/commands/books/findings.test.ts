import { expect, onTestFinished, test } from 'vitest';
import { commandHome } from '../../support/command.ts';
import { setUpBooks } from '../books.ts';

test('commands warn of findings, and with --strict or the setting leave a draft and exit 5', async () => {
  const cli = commandHome();
  onTestFinished(cli.close);
  await setUpBooks(cli);
  await cli.ok("settings set company-info 'address=3 rue Neuve' siren=123456782 tax=FR11123456782");
  await cli.ok('customer update lumen --terms 90');
  await cli.ok("timesheet create --customer lumen --month 2026-11 --fill 'Data engineer'");
  const tooLong = 'It falls due on 2027-03-01, past the legal limit of 2027-02-14';
  expect((await cli.run('timesheet approve 1')).stderr).toContain(tooLong);
  const board = await cli.run('month status 2026-11');
  expect(board).toMatchObject({ code: 0, stdout: expect.stringMatching(/\tterms-too-long\n$/) });
  expect(board.stderr).toContain(`TS-00001 · ${tooLong}`);

  expect((await cli.run('month bill 2026-11 --issue --strict --dry-run')).code).toBe(5);
  const held = await cli.run('month bill 2026-11 --issue --strict --json');
  expect(held.code).toBe(5);
  expect(JSON.parse(held.stdout).rows).toMatchObject([{ isDraft: true, findings: [{ code: 'terms-too-long' }] }]);
  expect(held.stderr.split('\n')).toEqual([
    expect.stringContaining(`INV-00001 · ${tooLong}`),
    expect.stringContaining('1 invoice stays a draft.'),
    '',
  ]);

  expect((await cli.run('invoice mark-sent 1 --strict')).code).toBe(5);
  await cli.ok('settings set invoice strict=yes');
  expect(await cli.run('invoice mark-sent 1')).toMatchObject({ code: 5, stderr: expect.stringContaining(tooLong) });
  expect(await cli.run('invoice mark-sent 1 --no-strict')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining(tooLong),
  });
});
