import { randomBytes } from 'node:crypto';
import { nowSeconds } from '../../core/clock.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { listPage } from '../../core/listing.ts';
import { find } from '../../core/lookup.ts';
import { checkUnique } from '../../core/records.ts';
import type { Query } from '../../core/store.ts';
import { hashToken } from './tokens.ts';

function ownTokens({ store, user }: Context): Query<'sessions'> {
  return store.from('sessions').where('user_id', '=', user.id).where('kind', '=', 'api');
}

export const handlers: Handlers<'tokens'> = {
  list: (context, input) =>
    listPage(context, input, {
      table: 'sessions',
      query: ownTokens(context),
      sorts: { id: 'id', name: 'search' },
      present: async (_, { id, name, created }) => ({ id, name, created }),
    }),

  create: async (context, { name }) => {
    const { store, user } = context;
    await checkUnique(ownTokens(context), ['name', 'name'], name);
    const { id, created } = await store.insert('sessions', {
      user_id: user.id,
      kind: 'api',
      name,
      renewed: nowSeconds(),
    });
    const token = `cpt_${randomBytes(32).toString('base64url')}`;
    await store.transaction.db
      .insertInto('tokens')
      .values({ hash: hashToken(token), session_id: id, expires: null })
      .execute();
    return { id, name, created, token };
  },

  delete: async (context, { id }) => {
    await context.store.remove('sessions', await find(context, 'sessions', id, { among: () => ownTokens(context) }));
    return {};
  },
};
