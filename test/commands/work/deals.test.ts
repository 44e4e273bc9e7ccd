import { afterAll, beforeAll, expect, test } from 'vitest';
import { commandHome } from '../../support/command.ts';
import { setUpBooks } from '../books.ts';

const cli = commandHome();

beforeAll(async () => {
  await setUpBooks(cli);
  await cli.ok(
    `agreement create --number DEAL --customer lumen --in-house --status active --start 2026-10-01 --end 2027-09-30
     --service 'name=Portal;kind=fixed;sale-price=60000' --service 'name=Support;kind=recurring;every=month;ahead=yes;sale-price=4000'
     --milestone 'name=Design;percent=40%;date=2026-11-15' --milestone 'name=Delivery;percent=60'`,
  );
});
afterAll(cli.close);

test('a milestone is reached on a day, and taken back', async () => {
  expect((await cli.json('agreement reach DEAL Delivery --date 2026-11-30')).milestones[1].reachedOn).not.toBeNull();
  expect((await cli.json('agreement reach DEAL Delivery --undo')).milestones[1].reachedOn).toBeNull();
  expect(await cli.run('agreement reach DEAL Launch')).toMatchObject({ code: 3 });
});

test('a renewal and a duplicate take the new rate, and count their own periods', async () => {
  await cli.ok('agreement change-rate DEAL --service Support --from 2027-01-01 --sale-price 4200');
  const support = { kind: 'recurring', ahead: true, salePrice: 4200, rateChanges: [] };
  expect((await cli.json('agreement renew DEAL')).services[1]).toMatchObject({ ...support, quantity: 12 });
  expect(await cli.json('agreement duplicate DEAL --start 2028-01-01 --end 2028-03-31')).toMatchObject({
    services: [{ kind: 'fixed' }, { ...support, quantity: 3 }],
    milestones: [{ percent: 40, date: null }, { percent: 60 }],
  });
  expect((await cli.json("agreement duplicate DEAL --service 'name=Days;sale-price=650'")).milestones).toEqual([]);
});
