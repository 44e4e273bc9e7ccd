import type { Output, Parsed } from '../../../api/index.ts';
import { periodOf } from '../../../domain/calendar.ts';
import { formatShortDay } from '../../../domain/display.ts';
import type { Text, Translate } from '../../../i18n/text.ts';
import { absenceRuleText } from '../../../i18n/work/absences.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { listPage, whereGiven } from '../../core/listing.ts';
import { filterId } from '../../core/lookup.ts';
import { checkVersion } from '../../core/records.ts';
import { byLabel } from '../../core/sorting.ts';
import { tell } from '../../mail/mailbox/send.ts';
import { findVisible, visible } from '../../people/permissions/own-records.ts';
import type { Row } from '../../tables.ts';
import { toAbsent, touching } from './calendar.ts';
import { presentAbsence } from './present.ts';
import { checkRoom, checkUnlocked, saveAbsence, warnOfBookedDays } from './save.ts';

async function list(context: Context, input: Parsed<'absences.list'>): Promise<Output<'absences.list'>> {
  let query = whereGiven(await visible(context, 'absences'), {
    status: input.status,
    type: input.type,
    consultant_id: await filterId(context, 'users', input.consultant, 'consultant'),
  });
  if (input.month) query = touching(query, periodOf(input.month));
  if (input.dateStart) query = query.where('end_date', '>=', input.dateStart);
  if (input.dateEnd) query = query.where('start_date', '<=', input.dateEnd);
  const holidays = new Set((await context.store.from('holidays').select('date').execute()).map(({ date }) => date));
  return listPage(context, input, {
    table: 'absences',
    query,
    sorts: {
      id: 'id',
      consultant: byLabel('absences.consultant_id', 'users'),
      type: 'type',
      from: 'start_date',
      to: 'end_date',
      status: 'status',
      created: 'created',
      updated: 'updated',
    },
    order: ['start_date', 'desc'],
    searches: { consultant_id: 'users' },
    present: (_, row) => presentAbsence(context, row, holidays),
  });
}

async function approve(context: Context, row: Row<'absences'>): Promise<Row<'absences'>> {
  const { store } = context;
  if (row.status === 'approved') {
    context.notify('unchanged', absenceRuleText.alreadyApproved);
    return row;
  }
  if (row.status === 'refused')
    await checkRoom(context, await store.get('users', row.consultant_id), toAbsent(row), row);
  const approved = await store.update('absences', row, { status: 'approved', reason: '' });
  await warnOfBookedDays(context, approved);
  return approved;
}

async function refuse(context: Context, row: Row<'absences'>, reason: string): Promise<Row<'absences'>> {
  if (row.status === 'refused') {
    context.notify('unchanged', absenceRuleText.alreadyRefused);
    return row;
  }
  const subject = (t: Translate): Text =>
    absenceRuleText.refusedSubject({ start: formatShortDay(row.start_date, t), end: formatShortDay(row.end_date, t) });
  await tell(context, row.consultant_id, subject, reason);
  return context.store.update('absences', row, { status: 'refused', reason });
}

function findAbsence(context: Context, id: string): Promise<Row<'absences'>> {
  return findVisible(context, 'absences', id);
}

export const handlers: Handlers<'absences'> = {
  list,
  get: async (context, { id }) => presentAbsence(context, await findAbsence(context, id)),
  create: async (context, input) => presentAbsence(context, await saveAbsence(context, input)),
  update: async (context, input) => {
    const row = await findAbsence(context, input.id);
    checkVersion(row, input.version);
    return presentAbsence(context, await saveAbsence(context, input, row));
  },
  delete: async (context, { id }) => {
    const row = await findAbsence(context, id);
    await checkUnlocked(context, row);
    await context.store.remove('absences', row);
    return {};
  },
  approve: async (context, { id }) => presentAbsence(context, await approve(context, await findAbsence(context, id))),
  refuse: async (context, { id, reason = '' }) =>
    presentAbsence(context, await refuse(context, await findAbsence(context, id), reason)),
};
