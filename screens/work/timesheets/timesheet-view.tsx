import type { ReactNode } from 'react';
import type { Timesheet } from '../../../src/api/areas/work/timesheets.ts';
import { oneLine, printable } from '../../../src/domain/plain-text.ts';
import { fileText } from '../../../src/i18n/console/files.ts';
import { listText } from '../../../src/i18n/console/list.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { timesheetText } from '../../../src/i18n/work/timesheets.ts';
import { timesheetStatuses, timesheets } from '../../../src/resources/work/timesheets.ts';
import { offerAttachment } from '../../kit/files.ts';
import { actionKeys } from '../../kit/list/run-action.ts';
import { useRecord } from '../../kit/page/use-record.ts';
import { Panel } from '../../kit/panel.tsx';
import { useRegion } from '../../kit/region.tsx';
import { stampOf } from '../../kit/stamp.ts';
import { Loaded } from '../../kit/states.tsx';
import { wrap } from '../../kit/text-layout.ts';
import { useLoad } from '../../kit/use-load.ts';
import { useApp } from '../../shell/app.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import type { ScreenProps } from '../../shell/route.ts';
import { type Calendar, drawCalendar } from './draw-calendar.ts';
import { bookedServices, distinct } from './entries.ts';
import { loadHolidays } from './holidays.ts';

function Shown({ timesheet, holidays }: { timesheet: Timesheet; holidays: Calendar['holidays'] }): ReactNode {
  const app = useApp();
  const { t, theme } = app;
  const { width } = useRegion();
  const { id, number, month, entries, attachment, notes } = timesheet;
  const goTo = (mode: string) => () => app.navigate(`${timesheets.route}/${id}/${mode}`);
  const { links, copies } = useRecord(timesheets, timesheet);
  useKeys([
    ...links,
    ...copies,
    ...actionKeys({ app, resource: timesheets, rows: [timesheet] }),
    {
      keys: ['e'],
      label: listText.edit,
      needs: 'timesheets.update',
      unavailable: timesheets.locked?.(timesheet, 'update'),
      run: goTo('update'),
    },
    { keys: ['c'], label: listText.duplicate, needs: 'timesheets.create', run: goTo('duplicate') },
    {
      keys: ['v'],
      label: commonText.attachment,
      unavailable: attachment ? undefined : fileText.noAttachment,
      run: () => attachment && offerAttachment(app, attachment),
    },
  ]);

  const services = distinct(bookedServices(entries));
  const head = [
    theme.strong(oneLine(number)),
    stampOf(app, timesheetStatuses, timesheet.status),
    ...(timesheet.invoiceGenerated ? [theme.success(t(timesheetText.invoiced))] : []),
    oneLine(`${timesheet.customer.label} · ${timesheet.consultant.label}`),
  ];
  const calendars = services.flatMap((service) =>
    drawCalendar(app, { month, holidays, entries, services, service, cursor: 0, typed: '' }, false, width).slice(0, -1),
  );
  return <Panel lines={[head.join('  '), ...calendars, ...(notes ? ['', ...wrap(printable(notes), width)] : [])]} />;
}

/** The days of a timesheet that was handed in, for whoever approves or bills it. */
export function TimesheetView({ params }: ScreenProps): ReactNode {
  const app = useApp();
  const shown = useLoad(async () => {
    const timesheet = await app.client.call('timesheets.get', { id: params.id ?? '' });
    return { timesheet, holidays: await loadHolidays(app, timesheet.month) };
  });
  return <Loaded from={shown}>{(props) => <Shown {...props} />}</Loaded>;
}
