import { afterAll, beforeAll, expect, test } from 'vitest';
import { commandHome } from '../../support/command.ts';
import { setUpBooks } from '../books.ts';

const cli = commandHome();
const quote = () =>
  cli.json(
    "agreement create --customer lumen --in-house --valid-until 2099-01-31 --service 'name=Audit;sale-price=900'",
  );
const fresh = { status: 0, quote: 'unsent', orderNumber: '', acceptedOn: null, declinedOn: null, declineReason: '' };

beforeAll(() => setUpBooks(cli));
afterAll(cli.close);

test.each(['accept --order-number PO-7', 'decline --reason Budget'])(
  'after %s, a duplicate is a new quote',
  async (answer) => {
    const { id, validUntil } = await quote();
    await cli.ok(`agreement ${answer} ${id}`);
    const copy = await cli.json(`agreement duplicate ${id}`);
    expect(copy).toMatchObject(fresh);
    expect(copy.validUntil).not.toEqual(validUntil);
  },
);

test('a duplicate of an agreement that was never a quote keeps its status and order number', async () => {
  await cli.ok('agreement update 1 --order-number PO-1');
  expect(await cli.json('agreement duplicate 1')).toMatchObject({ status: 1, quote: null, orderNumber: 'PO-1' });
});

test('a pipe keeps the status, and has the state of the quote after the older columns', async () => {
  const { id, number } = await quote();
  await cli.ok(`agreement decline ${id} --reason Price`);
  const { stdout } = await cli.run(`agreement list --quote declined --query ${number}`);
  const cells = stdout.trimEnd().split('\t');
  expect([cells[7], cells[11], cells.at(-1)]).toEqual(['closed', 'declined', 'Price']);
});

test('a renewal has no answer', async () => {
  const { id } = await quote();
  await cli.ok(`agreement accept ${id} --order-number PO-7`);
  expect(await cli.json(`agreement renew ${id}`)).toMatchObject({ orderNumber: '', acceptedOn: null, sentOn: null });
});
