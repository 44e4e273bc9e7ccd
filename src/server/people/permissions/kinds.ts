/** Web permissions open screens, and API permissions open calls. */
export const kinds = ['permissions', 'api_permissions'] as const;
export type Kind = (typeof kinds)[number];

export const grantTables = { permissions: 'role_permissions', api_permissions: 'role_api_permissions' } as const;

/** `/income/invoices` for a screen, `GET /invoices` for a call. */
export function routeOf({ method, route }: { readonly method?: string | undefined; readonly route: string }): string {
  return method ? `${method} ${route}` : route;
}
