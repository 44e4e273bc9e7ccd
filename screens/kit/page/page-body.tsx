import type { ReactNode } from 'react';
import { pageText } from '../../../src/i18n/console/pages.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import type { Text } from '../../../src/i18n/text.ts';
import type { Overview } from '../../../src/resources/core/overview.ts';
import { endpointOf } from '../../../src/resources/core/resource.ts';
import { useApp } from '../../shell/app.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import { useRemembered } from '../../shell/use-screen.ts';
import { Lines } from '../lines.tsx';
import { fetchPage, resourceNamed } from '../list/records.ts';
import { Panel } from '../panel.tsx';
import { Region, useRegion } from '../region.tsx';
import { Tabs } from '../tabs.tsx';
import { useLoad } from '../use-load.ts';
import { drawDetails, drawSummary } from './draw-overview.ts';
import { filterOfList, type ListOf, RelatedList } from './related-list.tsx';

const tabNames: Readonly<Record<string, Text>> = { audit: pageText.history, timesheet: pageText.timesheets };

interface PageBodyProps {
  readonly overview: Overview;
  /** Those that the user may not read are left out. */
  readonly lists: readonly ListOf[];
  readonly changes: number;
}

/** The figures, and under them the tabs: the record's own tables first, or its notes last. */
export function PageBody({ overview, changes, ...props }: PageBodyProps): ReactNode {
  const app = useApp();
  const { width, height } = useRegion();
  const lists = props.lists.flatMap((list) => {
    const resource = resourceNamed(app, list.noun);
    return resource && app.may(endpointOf(resource, 'list')) && app.canOpen(resource.route) ? { list, resource } : [];
  });
  const counts = useLoad(
    () =>
      Promise.all(
        lists.map(
          async ({ list, resource }) => (await fetchPage(app, resource, { ...filterOfList(list), size: 1 })).total,
        ),
      ),
    changes,
  );
  const details = drawDetails(app, overview, width - 2)
    .slice(1)
    .map((line) => `  ${line}`);
  const related = lists.map((own, index) => {
    const isHistory = own.list.noun === 'audit';
    const count = isHistory ? undefined : counts.data?.[index];
    return {
      own,
      label: `${app.t(tabNames[own.list.noun] ?? own.resource.labels.many)}${count ? ` ${count}` : ''}`,
    };
  });
  const ownTab =
    details.length > 0 ? [{ own: undefined, label: app.t(overview.tables ? pageText.details : commonText.notes) }] : [];
  const tabs = overview.tables ? [...ownTab, ...related] : [...related, ...ownTab];

  const [wanted, setTab] = useRemembered('tab', 0);
  const active = Math.min(wanted, tabs.length - 1);
  const turn = (key: string): void => setTab((active + (key === 'tab' ? 1 : tabs.length - 1)) % tabs.length);
  useKeys([tabs.length > 1 && { keys: ['tab', 'shift+tab'], label: pageText.nextTab, run: turn }]);

  const head = [...drawSummary(app, overview, width - 2).map((line) => `  ${line}`), ''];
  const own = tabs[active]?.own;
  return (
    <>
      <Lines lines={head} />
      <Tabs labels={tabs.map(({ label }) => label)} active={active} onChoose={setTab} />
      <Region height={height - head.length - 1}>
        {own ? <RelatedList key={own.list.noun} changes={changes} {...own} /> : <Panel lines={details} />}
      </Region>
    </>
  );
}
