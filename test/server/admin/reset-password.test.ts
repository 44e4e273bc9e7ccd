import { expect, test } from 'vitest';
import { UserStatus } from '../../../src/domain/statuses.ts';
import { firmWithCommand } from '../../support/served-firm.ts';

const password = 'another long passphrase';

test('it needs no sign-in, activates a pending user and ends the old sign-ins', async () => {
  const { firm, cli } = await firmWithCommand();
  const biller = await firm.signInAs('ROLE_BILLER');
  await firm.inDatabase((db) =>
    db.updateTable('users').set({ status: UserStatus.pending }).where('id', '=', biller.user.id).execute(),
  );
  const reset = (username, input) =>
    cli.run(`db reset-password ${username} --password-stdin`, { input, env: { COMPTOIR_TOKEN: undefined } });
  expect((await reset('nobody', password)).code).toBe(3);
  expect((await reset('biller', 'short')).code).toBe(2);
  expect((await reset('Biller', `${password}\n`)).code).toBe(0);

  expect((await biller.refusal('session.me')).status).toBe(401);
  expect(await firm.clientFor().call('session.login', { username: 'biller', password })).toHaveProperty('token');
  const [entry] = (await firm.call('audit.list')).rows;
  expect(entry).toMatchObject({ user: 'db reset-password', table: 'users' });
  expect(entry.changes).toContainEqual({ field: 'password_hash', before: null, after: '(hidden)' });
});
