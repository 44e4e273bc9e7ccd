import type { Context } from '../../core/context.ts';
import type { Query } from '../../core/store.ts';
import { findVisible, visible } from '../../people/permissions/own-records.ts';
import type { Row } from '../../tables.ts';

export function visibleTimesheets(context: Context): Promise<Query<'timesheets'>> {
  return visible(context, 'timesheets');
}

export async function mayReadTimesheet(context: Context, id: number): Promise<boolean> {
  if (!(await context.may('timesheets.get'))) return false;
  return (await (await visibleTimesheets(context)).select('id').where('id', '=', id).execute()).length > 0;
}

export function findTimesheet(context: Context, key: string | number): Promise<Row<'timesheets'>> {
  return findVisible(context, 'timesheets', key);
}
