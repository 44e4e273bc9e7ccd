import { type ReactNode, useRef, useState } from 'react';
import type { MyMonth } from '../../../src/api/areas/books/my-month.ts';
import type { Month } from '../../../src/domain/calendar.ts';
import { Lines } from '../../kit/lines.tsx';
import { useRegion } from '../../kit/region.tsx';
import { Loaded } from '../../kit/states.tsx';
import { useLoad } from '../../kit/use-load.ts';
import { useApp } from '../../shell/app.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import type { ScreenProps } from '../../shell/route.ts';
import { useLeaveGuard, useRemembered } from '../../shell/use-screen.ts';
import type { Position } from '../../work/timesheets/calendar-keys.ts';
import { drawMonth } from './draw-month.ts';
import { monthKeys } from './month-keys.ts';
import type { OwnService } from './sheet.ts';
import { type Changes, changesTo, entriesWith, lockOn } from './sheet.ts';

/** Someone whom no service names yet is shown those that are open to all, if they are few. */
const FEW_SERVICES = 3;

interface SheetProps {
  readonly month: MyMonth;
  readonly changes: Changes;
  setChanges(changes: Changes): void;
  showMonth(month: Month): void;
}

function Sheet({ month, changes, setChanges, showMonth }: SheetProps): ReactNode {
  const app = useApp();
  const size = useRegion();
  const [position, setPosition] = useState<Position>({
    service: '',
    cursor: Number(month.workingDays[0]?.slice(8) ?? 1),
    typed: '',
  });
  const [added, setAdded] = useState<readonly OwnService['value'][]>([]);
  const showsAll = month.services.length <= FEW_SERVICES && !month.services.some(({ usual }) => usual);
  const services = month.services.filter(({ usual, value }) => showsAll || usual || added.includes(value));
  const service =
    services.find(({ value }) => value === position.service) ??
    services.find((one) => !lockOn(month, one)) ??
    services[0];
  const entries = entriesWith(month, changes);
  const shown = {
    month,
    entries,
    services,
    service,
    cursor: position.cursor,
    isUnsaved: changesTo(month, entries).size > 0,
  };
  const moveTo = (moved: Partial<Position>): void => setPosition({ ...position, typed: '', ...moved });

  function addService(id: OwnService['value']): void {
    setAdded([...added, id]);
    moveTo({ service: id });
  }

  useLeaveGuard(shown.isUnsaved);
  useKeys(monthKeys(app, { ...shown, typed: position.typed, setChanges, moveTo, addService, showMonth }));
  return <Lines lines={drawMonth(app, shown, size)} />;
}

/** A person's own month on one calendar. Nothing is stored until it is saved or handed in. */
export function MyMonthScreen({ query }: ScreenProps): ReactNode {
  const app = useApp();
  const [asked, setAsked] = useRemembered<Month | undefined>('month', query.month);
  const [changes, setChanges] = useState<Changes>(new Map());
  // The month that it opened on stays, even once the server would choose another.
  const opened = useRef<Month>(undefined);
  const loading = useLoad(() => app.client.call('myMonth.get', { month: asked ?? opened.current }), asked);
  opened.current ??= loading.data?.month;

  function showMonth(month: Month): void {
    setChanges(new Map());
    setAsked(month);
  }

  return (
    <Loaded from={loading}>
      {(month) => (
        <Sheet key={month.month} month={month} changes={changes} setChanges={setChanges} showMonth={showMonth} />
      )}
    </Loaded>
  );
}
