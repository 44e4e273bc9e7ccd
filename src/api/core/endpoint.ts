import type * as z from 'zod/mini';
import type { Text } from '../../i18n/text.ts';

export const methods = ['GET', 'POST', 'PUT', 'DELETE'] as const;
export type Method = (typeof methods)[number];

/** A method and a path, such as `GET /invoices/{id}`. */
export type Route = `${Method} /${string}`;

export const SUPERADMIN = 'ROLE_SUPERADMIN';

/** No endpoint names it: it is granted what a biller may only read. A company may well have its own `ROLE_ACCOUNTANT`. */
export const ACCOUNTANT = 'ROLE_ACCOUNTANT_READ_ONLY';

/** The roles that endpoints name, and that every company starts with. A superadmin needs no grant. */
export const defaultRoles = ['ROLE_ADMIN', 'ROLE_BILLER', 'ROLE_CONSULTANT', 'ROLE_EMPLOYEE'] as const;
export type DefaultRole = (typeof defaultRoles)[number];

export const everyone: readonly DefaultRole[] = defaultRoles;
export const billers: readonly DefaultRole[] = ['ROLE_ADMIN', 'ROLE_BILLER'];
export const admins: readonly DefaultRole[] = ['ROLE_ADMIN'];

/**
 * Who may call: the roles that are granted it by default; `superadmin`, for what the whole installation shares, which
 * no grant opens; `signed-in`, for what any user needs to be one; or `public`.
 */
export type Access = readonly DefaultRole[] | 'superadmin' | 'signed-in' | 'public';

export interface Endpoint<
  Input extends z.ZodMiniObject = z.ZodMiniObject,
  Output extends z.ZodMiniType = z.ZodMiniType,
> {
  readonly route: Route;
  /** Other spellings of the same call. */
  readonly aliases?: readonly Route[];
  /** For the permission list and the OpenAPI document. */
  readonly summary: Text;
  readonly access: Access;
  /** The path's parameters, the query and the body, as one object. */
  readonly input: Input;
  readonly output: Output;
  /** By default, everything but a GET writes. */
  readonly writes?: boolean;
  /** Answers 201. */
  readonly creates?: boolean;
  /** It takes no record sent back, so a field that only its answer has is refused like any unknown one. */
  readonly takesNoRecord?: boolean;
  /** The answer holds a credential, so it is never stored or logged. */
  readonly secret?: boolean;
  /** It can take long, so a server gives it to a worker. Uploads and downloads go to one without saying so. */
  readonly heavy?: boolean;
}

export function endpoint<Input extends z.ZodMiniObject, Output extends z.ZodMiniType>(
  declaration: Endpoint<Input, Output>,
): Endpoint<Input, Output> {
  return declaration;
}

export function splitRoute(route: Route): { method: Method; path: string } {
  const space = route.indexOf(' ');
  return { method: route.slice(0, space) as Method, path: route.slice(space + 1) };
}

export function writes({ route, writes }: Pick<Endpoint, 'route' | 'writes'>): boolean {
  return writes ?? !route.startsWith('GET ');
}
