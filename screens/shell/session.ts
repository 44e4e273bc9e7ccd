import type { Globals, Me } from '../../src/api/areas/people/session.ts';
import { languageToSave } from '../../src/client/language.ts';
import type { Workspace } from '../../src/client/workspace.ts';
import { isProblem } from '../../src/domain/problem.ts';
import { isLanguage } from '../../src/i18n/text.ts';

export interface Session {
  readonly workspace: Workspace;
  readonly isSetUp: boolean;
  /** Undefined until someone signs in. */
  readonly me: Me | undefined;
  readonly permissions: ReadonlySet<string>;
  /** The calls and the named permissions that the user lacks. */
  readonly refusedCalls: ReadonlySet<string>;
  readonly globals: Globals;
  /** Why the books could not be opened, where that is not for want of a sign-in. */
  readonly failure?: unknown;
}

/** What the public screens format with, before a company is known. */
function neutralGlobals(): Globals {
  const today = new Date().toISOString().slice(0, 10);
  const marks = { symbol: '€', symbolPosition: 'left', decimalMark: '.', thousandSeparator: ',' } as const;
  return {
    company: '',
    logo: null,
    today,
    financial_year_start: today,
    financial_year_end: today,
    currency: { id: 0, code: 'EUR', rate: 1, precision: 2, ...marks },
    currencies: [],
    dateFormat: 'YYYY-MM-DD',
    datetimeFormat: 'YYYY-MM-DD hh:mm:ss',
    monthFormat: 'YYYY-MM',
    percentPosition: 'right',
    timezone: 'UTC',
    dueDays: 0,
    strictContacts: true,
    supply: 'services',
    headings: { item: '', quantity: '', price: '' },
  };
}

export async function loadSession(workspace: Workspace): Promise<Session> {
  const signedOut: Session = {
    workspace,
    isSetUp: true,
    me: undefined,
    permissions: new Set(),
    refusedCalls: new Set(),
    globals: neutralGlobals(),
  };
  const { client } = workspace;
  try {
    if (!(await workspace.isSetUp())) return { ...signedOut, isSetUp: false };
    if (!workspace.hasToken) return signedOut;
    const [me, permissions, refusedCalls, globals] = await Promise.all([
      client.call('session.me', {}),
      client.call('session.permissions', {}),
      client.call('session.refusedCalls', {}),
      client.call('session.globals', {}),
    ]);
    const { code } = me.language;
    // The labels of an added language may have changed since the profile saved them.
    if (code === workspace.language && !isLanguage(code)) await workspace.save(await languageToSave(client, code));
    return { ...signedOut, me, permissions: new Set(permissions), refusedCalls: new Set(refusedCalls), globals };
  } catch (failure) {
    return isProblem(failure) && failure.status === 401 ? signedOut : { ...signedOut, failure };
  }
}
