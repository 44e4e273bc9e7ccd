import { webPermissions } from '../../../api/site-map.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { presentMe } from './me.ts';

/** Loaded on demand: most commands ask only for the formats. */
const signingIn = (): Promise<typeof import('./sign-in.ts')> => import('./sign-in.ts');
const changingProfile = (): Promise<typeof import('./profile.ts')> => import('./profile.ts');

async function permissions({ store, user, isSuperadmin }: Context): Promise<string[]> {
  if (isSuperadmin) {
    const stored = await store.from('permissions').select('route').orderBy('id').execute();
    return [...new Set([...webPermissions().map(({ permission }) => permission), ...stored.map(({ route }) => route)])];
  }
  if (user.role_enabled === 0) return [];
  const granted = await store
    .from('role_permissions')
    .innerJoin('permissions', 'permissions.id', 'role_permissions.permission_id')
    .select('permissions.route')
    .where('role_id', '=', user.role_id)
    .where('permissions.enabled', '=', 1)
    .orderBy('permissions.id')
    .execute();
  const reserved = webPermissions().flatMap(({ access, permission }) => (access === 'superadmin' ? permission : []));
  return granted.map(({ route }) => route).filter((route) => !reserved.includes(route));
}

export const handlers: Omit<Handlers<'session'>, 'globals'> = {
  login: { staged: async (steps, input) => (await signingIn()).signIn(steps, input) },
  changes: async ({ store }) => {
    const last = await store.from('audit_log').select('id').orderBy('id', 'desc').limit(1).executeTakeFirst();
    return { latest: last?.id ?? 0 };
  },
  refresh: {
    staged: ({ anonymously, call }) =>
      anonymously('write', async (transaction) => (await signingIn()).renew(transaction, call.token)),
  },
  logout: {
    staged: ({ anonymously, call }) =>
      anonymously('write', async (transaction) => (await signingIn()).signOut(transaction, call.token)),
  },
  me: (context) => presentMe(context, context.user),
  updateMe: { staged: async (steps, input) => (await changingProfile()).updateMe(steps, input) },
  updatePreferences: async (context, { language, version, ...preferences }) =>
    (await changingProfile()).saveProfile(context, { language, version, preferences }),
  permissions,
  refusedCalls: async (context) => (await import('./refused-calls.ts')).refusedCalls(context),
};
