import * as z from 'zod/mini';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { crudEndpoints } from '../../core/crud.ts';
import { admins, endpoint, everyone } from '../../core/endpoint.ts';
import { day, integer, line } from '../../core/scalars.ts';
import { done, rangeFilters, recordFields } from '../../core/shapes.ts';

const holiday = z.object({ ...recordFields, date: day, name: z.string() });

const crud = crudEndpoints({
  path: '/holidays',
  names: recordNames.holidays,
  access: admins,
  fields: { date: day, name: line },
  record: holiday,
  row: holiday,
  sorts: ['id', 'date', 'name'],
  filters: { dateStart: rangeFilters.dateStart, dateEnd: rangeFilters.dateEnd },
});

export const endpoints = {
  ...crud,
  list: endpoint({ ...crud.list, access: everyone }),
  fill: endpoint({
    route: 'POST /holidays/fill',
    summary: summaryText.addFrenchPublicHolidaysYear,
    access: admins,
    input: z.strictObject({ year: integer(1982, 2200) }),
    output: z.extend(done, { added: z.number() }),
  }),
};
