import type { Context } from '../../core/context.ts';
import { find } from '../../core/lookup.ts';
import type { Query } from '../../core/store.ts';
import type { Row } from '../../tables.ts';

/** A user's own timesheets, or everyone's for those who hold the permission. */
export async function visibleTimesheets(context: Context): Promise<Query<'timesheets'>> {
  const all = context.store.from('timesheets');
  return (await context.may('timesheetsOfOthers')) ? all : all.where('consultant_id', '=', context.user.id);
}

export async function mayReadTimesheet(context: Context, id: number): Promise<boolean> {
  if (!(await context.may('timesheets.get'))) return false;
  return (await (await visibleTimesheets(context)).select('id').where('id', '=', id).execute()).length > 0;
}

export async function findTimesheet(context: Context, key: string | number): Promise<Row<'timesheets'>> {
  const visible = await visibleTimesheets(context);
  return find(context, 'timesheets', key, { among: () => visible });
}
