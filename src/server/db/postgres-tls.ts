import { X509Certificate } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { isIP } from 'node:net';
import { type ConnectionOptions, checkServerIdentity, createSecureContext, type PeerCertificate } from 'node:tls';
import { oneLine } from '../../domain/plain-text.ts';
import { postgresText } from '../../i18n/core/postgres.ts';
import { codeOf, postgresRefusal } from './failures.ts';
import { psqlFile } from './postgres-password.ts';

const modes = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full', 'no-verify'] as const;

/** `no-verify` and the parameter `ssl` are not psql's, but those of Node's driver, and mean what they do there. */
const modesBySsl = new Map(
  Object.entries({ true: 'verify-full', 1: 'verify-full', false: 'disable', 0: 'disable', 'no-verify': 'no-verify' }),
);

const SYSTEM = 'system';

export interface TlsSettings {
  readonly mode: (typeof modes)[number];
  /** PostgreSQL 17's `sslnegotiation=direct`: TLS starts without asking. */
  readonly isDirect: boolean;
  readonly rootcert: string | undefined;
  readonly crl: string;
  readonly cert: string;
  readonly key: string;
  readonly passphrase: string | undefined;
}

/** One way to connect: in the clear, or by TLS with the options that this gives for a host. */
export type Way = 'plain' | ((host: string) => Promise<ConnectionOptions>);

/** As psql reads them: the address, then the environment, then its own folder. */
export function tlsSettings(address: URLSearchParams, env: NodeJS.ProcessEnv): TlsSettings {
  const inAddress = (name: string): string | undefined => address.getAll(name).at(-1) || undefined;
  const given = (name: string): string | undefined => inAddress(name) ?? (env[`PG${name.toUpperCase()}`] || undefined);
  const rootcert = given('sslrootcert');
  const isDirect = given('sslnegotiation') === 'direct';
  const ssl = inAddress('ssl');
  const byDefault = isDirect || rootcert === SYSTEM ? 'verify-full' : 'prefer';
  const typed =
    inAddress('sslmode') ?? (ssl && (modesBySsl.get(ssl) ?? 'verify-full')) ?? given('sslmode') ?? byDefault;
  const mode = modes.find((known) => known === typed);
  if (!mode) throw postgresRefusal(postgresText.unknownMode({ mode: oneLine(typed) }));
  return {
    mode,
    isDirect,
    rootcert,
    crl: given('sslcrl') ?? ownFile('root.crl'),
    cert: given('sslcert') ?? ownFile('postgresql.crt'),
    key: given('sslkey') ?? ownFile('postgresql.key'),
    passphrase: inAddress('sslpassword'),
  };
}

function ownFile(name: string): string {
  return psqlFile(`.postgresql/${name}`, name);
}

/** Read for each connection, so that a renewed certificate needs no restart. */
function contentOf(file: string, need: 'needed' | 'optional'): Promise<Buffer | undefined> {
  return readFile(file).catch((error: unknown) => {
    const reason = codeOf(error);
    if (need === 'optional' && /^(ENOENT|ENOTDIR)$/.test(reason)) return undefined;
    throw postgresRefusal(postgresText.unreadableTlsFile({ file, reason }));
  });
}

/** psql also finds an IP address among a certificate's names, where it lists no address as such. */
function checkHost(host: string, certificate: PeerCertificate): Error | undefined {
  const byName = isIP(host) && !certificate.subjectaltname?.includes('IP Address:');
  if (byName && new X509Certificate(certificate.raw).checkHost(host, { subject: 'always', wildcards: false })) return;
  return checkServerIdentity(host, certificate);
}

/**
 * With a root certificate, psql checks the chain in every mode. Without one it has no `verify-` mode; here the system's
 * authorities then serve, and as they sign for anyone, the host's name is checked too.
 */
async function tlsOptions(settings: TlsSettings, host: string): Promise<ConnectionOptions> {
  const { mode, rootcert, passphrase } = settings;
  const verifies = mode.startsWith('verify-') || rootcert === SYSTEM;
  const ca =
    mode === 'no-verify' || rootcert === SYSTEM
      ? undefined
      : await contentOf(rootcert ?? ownFile('root.crt'), verifies && rootcert ? 'needed' : 'optional');
  const crl = ca && (await contentOf(settings.crl, 'optional'));
  const cert = await contentOf(settings.cert, 'optional');
  const key = cert && (await contentOf(settings.key, 'needed'));
  return {
    secureContext: createSecureContext({ ca, crl, cert, key, passphrase }),
    rejectUnauthorized: verifies || ca !== undefined,
    checkServerIdentity: ca && mode !== 'verify-full' ? () => undefined : checkHost,
    host,
    ...(!isIP(host) && { servername: host }),
    ...(settings.isDirect && { ALPNProtocols: ['postgresql'] }),
  };
}

/** In the order in which they are tried. */
export function waysOf(settings: TlsSettings): readonly Way[] {
  const tls: Way = (host) => tlsOptions(settings, host);
  if (settings.mode === 'allow') return ['plain', tls];
  if (settings.mode === 'prefer') return [tls, 'plain'];
  if (!settings.mode.startsWith('verify-') || settings.rootcert) return [tls];
  // A root.crt that was left in psql's folder for another server does not hide the system's authorities.
  return [tls, (host) => tlsOptions({ ...settings, rootcert: SYSTEM }, host)];
}
