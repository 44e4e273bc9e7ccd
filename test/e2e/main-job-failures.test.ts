import { afterAll, beforeAll, expect, test } from 'vitest';
import { audit, lumen, setUpBooks } from '../commands/books.ts';
import { commandHome, PASSWORD } from '../support/command.ts';

const cli = commandHome();
const books = () => Promise.all(['invoice', 'customer', 'revenue'].map((noun) => cli.json(`${noun} list`)));
let before: unknown;

beforeAll(async () => {
  await setUpBooks(cli);
  await cli.ok(`invoice mark-sent ${await cli.ok(`invoice create ${audit}`)}`);
  await cli.ok(`invoice create ${audit}`);
  before = await books();
});
afterAll(cli.close);

async function expectFailure(line, code, headline, detail, options = {}) {
  const result = await cli.run(line, options);
  expect(result).toMatchObject({ code, stdout: '' });
  expect(result.stderr.trimEnd().split('\n')).toEqual([
    expect.stringContaining(headline),
    expect.stringContaining(detail),
  ]);
}

test.each([
  ['customer update lumen --email nope', 2, 're-check form values', '--email: must be a valid e-mail address'],
  ['invoice pay 1 --amount 1,234', 2, 're-check form values', '--amount: “1,234” could be 1234 or 1.234'],
  ['invoice pay 1 --amount 1.005', 2, 're-check form values', '--amount: takes at most 2 decimals'],
  ["invoice update 2 --line name=A --line 'name=B;price=x'", 2, 're-check form values', '--line #2 price: “x”'],
  ['invoice delete 2', 2, '--yes', 'comptoir invoice delete --help'],
  ['invoice mark-sent 999', 3, 'cannot find', '999'],
  ['invoice create --customer nobody --line name=A', 3, 'cannot find', 'nobody'],
  ['invoice pay 2 --amount 10', 5, 'current state', 'INV-00002'],
  ['invoice delete 1 --yes', 5, 'current state', 'INV-00001'],
  [`customer create ${lumen}`, 5, 'duplicate entries', 'lumen'],
])('%s exits with %i', (line, code, headline, detail) => expectFailure(line, code, headline, detail));

test('a wrong token or password exits with 4', async () => {
  await expectFailure('invoice mark-sent 2', 4, '!', 'login', { env: { COMPTOIR_TOKEN: 'wrong' } });
  await expectFailure('login claire --password-stdin', 4, 'credentials', 'password', { input: `not ${PASSWORD}` });
});

test('a server that has stopped exits with 6', async () => {
  const { url, stop } = await cli.serve();
  await stop();
  await expectFailure('invoice mark-sent 2', 6, 'cannot be reached', url, { env: { COMPTOIR_URL: url } });
});

test('a second set-up is refused', async () => {
  await expect(cli.init()).rejects.toThrow(/exited with 5\n.*already has a company/);
});

test('none of them changed anything', async () => {
  expect(await books()).toEqual(before);
});
