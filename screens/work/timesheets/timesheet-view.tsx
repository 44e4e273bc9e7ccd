import type { ReactNode } from 'react';
import type { Timesheet } from '../../../src/api/areas/work/timesheets.ts';
import { oneLine, printable } from '../../../src/domain/plain-text.ts';
import { fileText } from '../../../src/i18n/console/files.ts';
import { listText } from '../../../src/i18n/console/list.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { roundTripText } from '../../../src/i18n/work/round-trip.ts';
import { timesheetText } from '../../../src/i18n/work/timesheets.ts';
import { cell, showCell } from '../../../src/resources/core/cell.ts';
import { statusesOf, timesheets } from '../../../src/resources/work/timesheets.ts';
import { offerAttachment } from '../../kit/files.ts';
import { actionKeys } from '../../kit/list/run-action.ts';
import { useRecord } from '../../kit/page/use-record.ts';
import { Panel } from '../../kit/panel.tsx';
import { useRegion } from '../../kit/region.tsx';
import { stampOf } from '../../kit/stamp.ts';
import { Loaded } from '../../kit/states.tsx';
import { flow, wrap } from '../../kit/text-layout.ts';
import { useLoad } from '../../kit/use-load.ts';
import type { App } from '../../shell/app.ts';
import { useApp } from '../../shell/app.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import type { ScreenProps } from '../../shell/route.ts';
import { type Calendar, drawCalendar, returnLines } from './draw-calendar.ts';
import { bookedServices, distinct } from './entries.ts';
import { loadHolidays } from './holidays.ts';

/** Who approved it, and how far it has come with the customer. */
function trailOf(app: App, { approvedBy, approvedOn, mailedOn, signedOn }: Timesheet): string[] {
  const steps = [
    [roundTripText.approvedOn, approvedOn, approvedBy?.label],
    [roundTripText.mailedOn, mailedOn],
    [roundTripText.signedOn, signedOn],
  ] as const;
  return steps.flatMap(([label, day, who]) =>
    day ? `${app.theme.muted(app.t(label))} ${showCell(cell.day(day), app)}${who ? ` (${oneLine(who)})` : ''}` : [],
  );
}

function Shown({
  timesheet,
  holidays,
  freeDays,
}: { timesheet: Timesheet } & Pick<Calendar, 'holidays' | 'freeDays'>): ReactNode {
  const app = useApp();
  const { t, theme } = app;
  const { width } = useRegion();
  const { id, number, month, entries, attachment, signedCopy, returnReason, notes } = timesheet;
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
    {
      keys: ['V'],
      label: roundTripText.viewSigned,
      unavailable: signedCopy ? undefined : roundTripText.noSignedCopy,
      run: () => signedCopy && offerAttachment(app, signedCopy),
    },
  ]);

  const services = distinct(bookedServices(entries));
  const head = [
    theme.strong(oneLine(number)),
    stampOf(app, statusesOf(timesheet), timesheet.status),
    ...(timesheet.invoiceGenerated ? [theme.success(t(timesheetText.invoiced))] : []),
    oneLine(`${timesheet.customer.label} · ${timesheet.consultant.label}`),
  ];
  const calendars = services.flatMap((service) =>
    drawCalendar(
      app,
      { month, holidays, freeDays, entries, services, service, cursor: 0, typed: '' },
      false,
      width,
    ).slice(0, -1),
  );
  return (
    <Panel
      lines={[
        head.join('  '),
        ...flow(trailOf(app, timesheet), width),
        ...(returnReason ? returnLines(app, returnReason, width) : []),
        ...calendars,
        ...(notes ? ['', ...wrap(printable(notes), width)] : []),
      ]}
    />
  );
}

/** The days of a timesheet that was handed in, for whoever approves or bills it. */
export function TimesheetView({ params }: ScreenProps): ReactNode {
  const app = useApp();
  const shown = useLoad(async () => {
    const timesheet = await app.client.call('timesheets.get', { id: params.id ?? '' });
    const freeDays = await app.client.call('timesheets.freeDays', { month: timesheet.month, timesheet: timesheet.id });
    return { timesheet, freeDays, holidays: await loadHolidays(app, timesheet.month) };
  });
  return <Loaded from={shown}>{(props) => <Shown {...props} />}</Loaded>;
}
