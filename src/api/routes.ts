import { groupBy } from '../domain/group-by.ts';
import { oneLine } from '../domain/plain-text.ts';
import { invalid, notFound, Problem } from '../domain/problem.ts';
import { httpText } from '../i18n/core/http.ts';
import { type Endpoint, splitRoute } from './core/endpoint.ts';
import { isRecord } from './core/scalars.ts';
import { elementOf, shapeOf } from './core/wire.ts';
import { type EndpointName, loadAllEndpoints } from './index.ts';

export interface RouteMatch {
  readonly name: EndpointName;
  readonly endpoint: Endpoint;
  /** The query and the path's parameters. */
  readonly parameters: Readonly<Record<string, unknown>>;
  /** The call's whole input: the body wins over the query, and the path over both. A GET has no body. */
  inputWith(body: unknown): Record<string, unknown>;
}

interface Pattern {
  readonly name: EndpointName;
  readonly endpoint: Endpoint;
  readonly method: string;
  readonly segments: readonly string[];
  /** A 0 for each static segment and a 1 for each parameter, so that static ones sort first. */
  readonly rank: string;
}

/** By their first segment, which is never a parameter. */
let patterns: Promise<Map<string, Pattern[]>> | undefined;

/** The name in a segment such as `{id}`. */
export function parameterIn(segment: string): string | undefined {
  return segment.startsWith('{') ? segment.slice(1, -1) : undefined;
}

function segmentsOf(path: string): string[] {
  return path.split('/').filter((segment) => segment !== '');
}

async function loadPatterns(): Promise<Map<string, Pattern[]>> {
  const all = [...(await loadAllEndpoints())].flatMap(([name, endpoint]) =>
    [endpoint.route, ...(endpoint.aliases ?? [])].map((route): Pattern => {
      const { method, path } = splitRoute(route);
      const segments = segmentsOf(path);
      return { name, endpoint, method, segments, rank: segments.map((part) => (parameterIn(part) ? 1 : 0)).join('') };
    }),
  );
  all.sort((one, other) => Number(one.rank > other.rank) - Number(one.rank < other.rank));
  return groupBy(all, ({ segments }) => segments[0] ?? '');
}

function fits({ segments }: Pattern, given: readonly string[]): boolean {
  return segments.length === given.length && segments.every((part, at) => parameterIn(part) || part === given[at]);
}

function pathParameters({ segments }: Pattern, given: readonly string[]): Record<string, string> {
  try {
    return Object.fromEntries(
      segments.flatMap((part, at) => {
        const name = parameterIn(part);
        return name ? [[name, decodeURIComponent(given[at] ?? '')]] : [];
      }),
    );
  } catch {
    throw invalid(httpText.badEscape);
  }
}

/** An empty value stands for a filter that is not set. A list repeats its key. */
function queryParameters(endpoint: Endpoint, query: string): Record<string, unknown> {
  const shape = shapeOf(endpoint.input) ?? {};
  const values = new Map<string, string[]>();
  for (const [key, value] of new URLSearchParams(query)) {
    if (value !== '') values.set(key, [...(values.get(key) ?? []), value]);
  }
  const isList = (key: string): boolean => Object.hasOwn(shape, key) && elementOf(shape[key]) !== undefined;
  return Object.fromEntries([...values].map(([key, all]) => [key, isList(key) ? all : all.at(-1)]));
}

export function wrongMethod(method: string, path: string, allowed: readonly string[]): Problem {
  const detail = httpText.wrongMethod({ path, allowed: allowed.join(', '), method: oneLine(method) });
  const allow = allowed.flatMap((one) => (one === 'GET' ? [one, 'HEAD'] : one)).join(', ');
  return Object.assign(new Problem(405, 'method-not-allowed', detail), { headers: { allow } });
}

function noRoute(method: string, path: string, others: readonly Pattern[]): Problem {
  const shown = oneLine(path.slice(0, 200));
  if (others.length === 0) return notFound(httpText.noRoute({ path: shown }));
  return wrongMethod(method, shown, [...new Set(others.map((other) => other.method))]);
}

/** The endpoint that a request names, or a 404 or 405 `Problem`. */
export async function matchRoute(method: string, pathWithQuery: string): Promise<RouteMatch> {
  const [path = '', ...query] = pathWithQuery.split('?');
  const given = segmentsOf(path);
  patterns ??= loadPatterns();
  const candidates = ((await patterns).get(given[0] ?? '') ?? []).filter((pattern) => fits(pattern, given));
  const found = candidates.find((candidate) => candidate.method === method.toUpperCase());
  if (!found) throw noRoute(method, path, candidates);
  const inPath = pathParameters(found, given);
  const parameters = { ...queryParameters(found.endpoint, query.join('?')), ...inPath };
  return {
    name: found.name,
    endpoint: found.endpoint,
    parameters,
    inputWith(body) {
      if (found.method === 'GET' || body === undefined) return parameters;
      if (!isRecord(body)) throw invalid(httpText.notObject);
      return { ...parameters, ...body, ...inPath };
    },
  };
}
