import { randomUUID } from 'node:crypto';
import type { Call } from '../api/core/call.ts';
import { type Endpoint, type Method, type Route, splitRoute, writes } from '../api/core/endpoint.ts';
import { headerNames } from '../api/core/headers.ts';
import { isRecord } from '../api/core/scalars.ts';
import type { Upload } from '../api/core/shapes.ts';
import { JSON_PART, takesUpload } from '../api/core/uploads.ts';
import { parameterIn } from '../api/routes.ts';
import { invalid, invalidField } from '../domain/problem.ts';
import { httpText } from '../i18n/core/http.ts';
import { validationText } from '../i18n/core/validation.ts';
import { version } from '../version.ts';

export interface HttpRequest {
  readonly method: Method;
  readonly path: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: Buffer | null;
}

type Fields = Record<string, unknown>;

/** A reference may be a whole option. */
function plain(value: unknown): string {
  return Buffer.from(String((isRecord(value) ? value.value : value) ?? '')).toString();
}

function pathSegment(name: string, value: unknown): string {
  const words = plain(value);
  if (words === '') throw invalidField(name, validationText.required);
  // With its first letter escaped, a record named "options" is not taken for the route of that name.
  return encodeURIComponent(words).replace(/^[a-z.]/, (letter) => `%${letter.charCodeAt(0).toString(16)}`);
}

function queryString(fields: Fields): string {
  const pairs = Object.entries(fields).flatMap(([key, value]) =>
    [value].flat().map((item): [string, string] => [key, plain(item)]),
  );
  const query = new URLSearchParams(pairs.filter(([, value]) => value !== '')).toString();
  return query && `?${query}`;
}

function isUpload(value: unknown): value is Upload {
  return isRecord(value) && value.bytes instanceof Uint8Array;
}

async function multipart(fields: Fields): Promise<{ type: string; body: Buffer }> {
  const form = new FormData();
  const entries = Object.entries(fields);
  form.set(JSON_PART, JSON.stringify(Object.fromEntries(entries.filter(([, value]) => !isUpload(value)))));
  for (const [key, value] of entries) if (isUpload(value)) form.set(key, new Blob([value.bytes]), value.name);
  const encoded = new Response(form);
  return { type: encoded.headers.get('content-type') ?? '', body: Buffer.from(await encoded.arrayBuffer()) };
}

function headersOf(endpoint: Endpoint, call: Call): Record<string, string> {
  const headers = {
    [headerNames.clientId]: `comptoir/${version}`,
    [headerNames.language]: call.language,
    ...(call.dates === 'iso' && { [headerNames.dateFormat]: 'iso' }),
    ...(call.token && { authorization: `Bearer ${call.token}` }),
    ...(writes(endpoint) && { [headerNames.idempotencyKey]: call.idempotencyKey ?? randomUUID() }),
  };
  if (Object.values(headers).some((value) => /[^ -~]/.test(value))) throw invalid(httpText.badHeader);
  return headers;
}

/** The first spelling whose path the call can fill, as money on account names no invoice. */
function routeFor({ route, aliases = [] }: Endpoint, fields: Fields): Route {
  const isFilled = (segment: string): boolean => {
    const name = parameterIn(segment);
    return !name || plain(fields[name]) !== '';
  };
  return [route, ...aliases].find((one) => one.split('/').every(isFilled)) ?? route;
}

/** A write carries an idempotency key, so sending the same request again is safe. */
export async function httpRequest(endpoint: Endpoint, call: Call): Promise<HttpRequest> {
  if (!isRecord(call.input)) throw invalid(httpText.notObject);
  const fields: Fields = { ...call.input };
  const { method, path: pattern } = splitRoute(routeFor(endpoint, fields));
  const segments = pattern.split('/').map((segment) => {
    const name = parameterIn(segment);
    if (!name) return segment;
    const filled = pathSegment(name, fields[name]);
    delete fields[name];
    return filled;
  });
  const path = segments.join('/');
  const headers = headersOf(endpoint, call);
  if (method === 'GET') return { method, path: path + queryString(fields), headers, body: null };
  if (Object.keys(fields).length === 0) return { method, path, headers, body: null };
  const { type, body } = takesUpload(endpoint.input)
    ? await multipart(fields)
    : { type: 'application/json', body: Buffer.from(JSON.stringify(fields)) };
  return { method, path, headers: { ...headers, 'content-type': type }, body };
}
