import type { Option } from '../../api/core/shapes.ts';
import { siteMap } from '../../api/site-map.ts';
import { commonText } from '../../i18n/core/common.ts';
import { type Link, linksTo } from '../core/overview.ts';

/** It lies under the timesheets, as those who read these may not read users. */
export function consultantRoute(id: Option['value']): string {
  return `${siteMap.timesheets.route}/consultants/${id}`;
}

export function consultantLinks(...consultants: readonly (Option | null)[]): Link[] {
  return linksTo('user', ...consultants).map((link) => ({
    ...link,
    label: commonText.consultant,
    route: consultantRoute(link.option.value),
  }));
}
