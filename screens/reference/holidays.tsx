import type { ReactNode } from 'react';
import { holidays } from '../../src/resources/reference/holidays.ts';
import { ResourceList } from '../kit/list/resource-list.tsx';
import { useApp } from '../shell/app.ts';
import type { ScreenProps } from '../shell/route.ts';

/** The list spans years, and opens on this one. */
export function Holidays({ query }: ScreenProps): ReactNode {
  const year = useApp().globals.today.slice(0, 4);
  return <ResourceList resource={holidays} preset={{ dateStart: `${year}-01-01`, ...query }} />;
}
