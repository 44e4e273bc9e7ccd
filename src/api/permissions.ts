import { summaryText } from '../i18n/core/call-summaries.ts';
import type { Text } from '../i18n/text.ts';
import { type Access, billers, type Route } from './core/endpoint.ts';

interface NamedPermission {
  /** Not a call, but listed and granted among them. */
  readonly route: Route;
  readonly summary: Text;
  readonly access: Access;
}

/** What no single route expresses. */
export const namedPermissions = {
  timesheetsOfOthers: {
    route: 'GET /timesheets#others',
    summary: summaryText.timesheetsOfOthers,
    access: billers,
  },
  absencesOfOthers: { route: 'GET /absences#others', summary: summaryText.absencesOfOthers, access: billers },
  claimsOfOthers: { route: 'GET /claims#others', summary: summaryText.claimsOfOthers, access: billers },
} satisfies Record<string, NamedPermission>;

export type PermissionName = keyof typeof namedPermissions;
