import type { Output } from '../../api/index.ts';
import { siteMap } from '../../api/site-map.ts';
import { commonText } from '../../i18n/core/common.ts';
import { holidayText } from '../../i18n/reference/settings.ts';
import { dateColumn, textColumn } from '../core/columns.ts';
import { dateField, idColumn } from '../core/common.ts';
import type { Resource } from '../core/resource.ts';
import { nameField } from './fields.ts';

export const holidays: Resource<Output<'holidays.get'>> = {
  noun: 'holiday',
  area: 'holidays',
  labels: holidayText.labels,
  route: siteMap.holidays.route,
  recordRoutes: ['/settings/holiday'],
  columns: [idColumn, dateColumn, textColumn('name', commonText.name, 1)],
  filters: [
    { name: 'dateStart', flag: 'from', label: commonText.start, kind: 'day' },
    { name: 'dateEnd', flag: 'to', label: commonText.end, kind: 'day' },
  ],
  instantSearch: true,
  fields: [dateField, nameField],
  example: "--date 2026-12-24 --name 'Office closed'",
  nameOf: (row) => row.name,
};
