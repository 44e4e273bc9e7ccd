import type { ReactNode } from 'react';
import type { AuditEntry } from '../../../src/api/areas/admin/audit.ts';
import { siteMap } from '../../../src/api/site-map.ts';
import { oneLine, printable } from '../../../src/domain/plain-text.ts';
import { auditText } from '../../../src/i18n/admin/audit.ts';
import { auditActionChoices } from '../../../src/resources/admin/audit.ts';
import { type ReadableChange, readableChanges } from '../../../src/resources/admin/audit-changes.ts';
import { cell, showCell, showInstant } from '../../../src/resources/core/cell.ts';
import { Lines } from '../../kit/lines.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Region, useRegion } from '../../kit/region.tsx';
import { Loaded } from '../../kit/states.tsx';
import { fit, widthOf, wrap } from '../../kit/text-layout.ts';
import { useLoad } from '../../kit/use-load.ts';
import { type App, useApp } from '../../shell/app.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import type { ScreenProps } from '../../shell/route.ts';
import { useTitle } from '../../shell/use-screen.ts';

interface ReadableEntry {
  readonly entry: AuditEntry;
  readonly changes: readonly ReadableChange[];
}

async function loadEntry(app: App, id: string): Promise<ReadableEntry> {
  const entry = await app.client.call('audit.get', { id });
  return { entry, changes: await readableChanges(entry, app) };
}

/** Like a diff: beside each field, what it held marked `-`, then what it holds marked `+`. */
function changeLines({ t, theme }: App, changes: readonly ReadableChange[], width: number): string[] {
  const fieldWidth = Math.max(0, ...changes.map(({ label }) => widthOf(t(label))));
  const marked = (mark: string, lines: readonly string[]): string[] =>
    lines.flatMap((line) =>
      wrap(printable(line), width - fieldWidth - 6).map((part, row) => `${row === 0 ? mark : ' '} ${part}`),
    );
  return changes.flatMap(({ label, before, after }) =>
    [...marked('-', before).map(theme.danger), ...marked('+', after).map(theme.success)].map(
      (line, row) => ` ${theme.muted(fit(row === 0 ? oneLine(t(label)) : '', fieldWidth))}  ${line}`,
    ),
  );
}

function Changes({ entry, changes }: ReadableEntry): ReactNode {
  const app = useApp();
  const { t, theme } = app;
  const { width, height } = useRegion();
  const { noun, label, user, table, recordId } = entry;
  const time = showInstant(entry.at, app);
  const action = showCell(cell.choice(auditActionChoices, entry.action), app);
  const heading = [
    ` ${theme.strong(oneLine(t(auditText.headline({ action, noun, label }))))}`,
    ` ${oneLine(t(auditText.byline({ user, time })))}`,
    '',
  ];
  useKeys([
    {
      keys: ['enter'],
      label: auditText.history,
      run: () => app.navigate(`${siteMap.audit.route}?table=${table}&recordId=${recordId}`),
    },
  ]);
  return (
    <>
      <Lines lines={heading} />
      <Region height={height - heading.length}>
        <Panel lines={changeLines(app, changes, width)} />
      </Region>
    </>
  );
}

export function Entry({ params: { id = '' } }: ScreenProps): ReactNode {
  const app = useApp();
  const entry = useLoad(() => loadEntry(app, id), id);
  useTitle(auditText.labels.one);
  return <Loaded from={entry}>{(loaded) => <Changes {...loaded} />}</Loaded>;
}
