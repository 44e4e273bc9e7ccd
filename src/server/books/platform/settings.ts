import type { PlatformSettings } from '../../../api/areas/books/platform.ts';
import type { Parsed } from '../../../api/index.ts';
import { compact } from '../../../domain/identifiers.ts';
import { limits } from '../../../domain/limits.ts';
import { forbidden, invalidField, refused } from '../../../domain/problem.ts';
import { platformRuleText as words } from '../../../i18n/books/platform-rules.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { textIn } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { checkVersion } from '../../core/records.ts';
import { bit } from '../../db/columns.ts';
import { hostOf, isPrivateHost } from '../../outside/hosts.ts';
import type { Row } from '../../tables.ts';

export type Settings = Row<'platform_settings'>;

type Fields = Parsed<'platform.connect'>;

const addresses = [
  ['flowUrl', 'flow_url'],
  ['tokenUrl', 'token_url'],
  ['directoryUrl', 'directory_url'],
] as const;

const OWN_HEADERS =
  /^(host|authorization|accept|content-.*|connection|transfer-encoding|keep-alive|upgrade|expect|te)$/i;

export async function savedSettings({ store }: Context): Promise<Settings | undefined> {
  return (await store.rows('platform_settings', {}))[0];
}

export async function connectedSettings(context: Context): Promise<Settings> {
  const saved = await savedSettings(context);
  if (!saved) throw refused('no-platform', words.notConnected);
  return saved;
}

/** The sample company's platform has a name that is reserved for examples. */
export function isFictitious(
  company: Pick<Row<'companies'>, 'is_sample'>,
  { flow_url }: Pick<Settings, 'flow_url'>,
): boolean {
  return company.is_sample === 1 && hostOf(flow_url).endsWith('.example');
}

/** The company may have given a SIRET. */
export function ownSiren({ siren }: Row<'companies'>): string {
  return compact(siren).slice(0, 9);
}

export function headersOf({ headers }: Settings): Record<string, string> {
  return headers ? (JSON.parse(headers) as Record<string, string>) : {};
}

export function presentSettings({ t }: Context, saved: Settings | undefined): PlatformSettings {
  const failure = textIn(saved?.failure ?? null);
  return {
    version: saved?.version ?? 1,
    flowUrl: saved?.flow_url ?? '',
    tokenUrl: saved?.token_url ?? '',
    directoryUrl: saved?.directory_url ?? '',
    clientId: saved?.client_id ?? '',
    scope: saved?.scope ?? '',
    headerNames: saved ? Object.keys(headersOf(saved)) : [],
    syncedAt: saved?.synced_at ?? null,
    failure: failure ? t(failure) : null,
  };
}

function checkAddress({ isSuperadmin }: Context, field: string, url: string): void {
  const parsed = /^https?:\/\/[!-~]+$/.test(url) && URL.canParse(url) ? new URL(url) : undefined;
  const hasQuery = field !== 'tokenUrl' && url.includes('?');
  if (!parsed || parsed.username || parsed.password || url.includes('#') || hasQuery)
    throw invalidField(field, words.notUrl);
  const isPrivate = isPrivateHost(hostOf(url));
  if (isPrivate && !isSuperadmin) throw forbidden(words.privateIsReserved);
  if (!isPrivate && parsed.protocol !== 'https:') throw invalidField(field, words.notUrl);
}

/** People paste an address with or without the part that the standard adds. */
function baseOf(url: string): string {
  return url.replace(/(\/v1(\/flows|\/directory-line(\/search)?)?)?\/*$/, '');
}

/** A refusal never quotes a value. */
function readHeaders(typed: string): string {
  const lines = typed.split(/;\s*(?=[\w-]+:)/).filter(Boolean);
  if (lines.length > limits.platformHeaders)
    throw invalidField('headers', words.tooManyHeaders({ max: limits.platformHeaders }));
  const headers = lines.map((line) => {
    const [, name, value] = /^([\w-]{1,100}):\s*(\S.*)$/.exec(line) ?? [];
    if (!name || !value) throw invalidField('headers', words.notHeader);
    if (OWN_HEADERS.test(name)) throw invalidField('headers', words.ownHeader({ name }));
    return [name, value.trim()];
  });
  return headers.length > 0 ? JSON.stringify(Object.fromEntries(headers)) : '';
}

function needed(field: string, value: string | undefined): string {
  if (!value) throw invalidField(field, validationText.required);
  return value;
}

/** Secrets never follow an address elsewhere, or changing the address would be a way to read them. */
export async function connect(context: Context, fields: Fields): Promise<Settings> {
  const { store } = context;
  const saved = await savedSettings(context);
  if (saved) checkVersion(saved, fields.version);
  const chosen = {
    flow_url: baseOf(needed('flowUrl', fields.flowUrl ?? saved?.flow_url)),
    token_url: needed('tokenUrl', fields.tokenUrl ?? saved?.token_url),
    directory_url: baseOf(fields.directoryUrl ?? saved?.directory_url ?? ''),
    client_id: needed('clientId', fields.clientId ?? saved?.client_id),
  };
  const moved = addresses.filter(([, column]) => chosen[column] !== '' && chosen[column] !== saved?.[column]);
  for (const [field, column] of moved) checkAddress(context, field, chosen[column]);
  const isSame = moved.length === 0 && chosen.client_id === saved?.client_id;
  if (saved && !isSame && !fields.secret) throw invalidField('secret', words.secretAgain);
  const keptHeaders = moved.length === 0 ? (saved?.headers ?? '') : '';
  if (fields.headers === undefined && saved?.headers && !keptHeaders)
    context.notify('password-dropped', words.headersDropped);
  const columns = {
    ...chosen,
    client_secret: needed('secret', fields.secret || saved?.client_secret),
    headers: fields.headers === undefined ? keptHeaders : readHeaders(fields.headers),
    scope: fields.scope,
    user_id: context.user.id,
    by_superadmin: moved.length > 0 ? bit(context.isSuperadmin) : undefined,
  };
  if (!saved) return store.insert('platform_settings', columns);
  const updated = await store.update('platform_settings', saved, columns);
  return store.derive('platform_settings', updated, {
    failure: null,
    retry_at: null,
    read_until: isSame ? undefined : 0,
  });
}
