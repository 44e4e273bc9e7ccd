import type { ReactNode } from 'react';
import type { AuditEntry } from '../../src/api/areas/audit.ts';
import { oneLine, printable } from '../../src/domain/plain-text.ts';
import { auditText } from '../../src/i18n/audit.ts';
import { auditActionChoices, storedLines } from '../../src/resources/audit.ts';
import { cell, showCell, showInstant } from '../../src/resources/core/cell.ts';
import { loadAllResources } from '../../src/resources/index.ts';
import { Lines } from '../kit/lines.tsx';
import { Panel } from '../kit/panel.tsx';
import { Region, useRegion } from '../kit/region.tsx';
import { Loaded } from '../kit/states.tsx';
import { fit, wrap } from '../kit/text-layout.ts';
import { useLoad } from '../kit/use-load.ts';
import { type App, useApp } from '../shell/app.ts';
import type { ScreenProps } from '../shell/route.ts';
import { useKeys } from '../shell/use-keys.ts';
import { useTitle } from '../shell/use-screen.ts';

/** The entry, with the labels of its record's statuses in place of their numbers. */
async function loadEntry(app: App, id: string): Promise<AuditEntry> {
  const [entry, resources] = await Promise.all([app.client.call('audit.get', { id }), loadAllResources()]);
  const statuses = resources.find(({ area }) => area === entry.table)?.statuses ?? [];
  const labelOf = (value: unknown): unknown =>
    typeof value === 'number' ? showCell(cell.choice(statuses, value), app) : value;
  const changes = entry.changes.map((change) =>
    change.field === 'status' ? { ...change, before: labelOf(change.before), after: labelOf(change.after) } : change,
  );
  return { ...entry, changes };
}

/** Like a diff: beside each field, what it held marked `-`, then what it holds marked `+`. */
function changeLines({ theme }: App, { changes }: AuditEntry, width: number): string[] {
  const fieldWidth = Math.max(0, ...changes.map(({ field }) => field.length));
  const marked = (mark: string, value: unknown): string[] =>
    storedLines(value).flatMap((line) =>
      wrap(printable(line), width - fieldWidth - 5).map((part, row) => `${row === 0 ? mark : ' '} ${part}`),
    );
  return changes.flatMap(({ field, before, after }) =>
    [...marked('-', before).map(theme.danger), ...marked('+', after).map(theme.success)].map(
      (line, row) => ` ${theme.muted(fit(row === 0 ? oneLine(field) : '', fieldWidth))}  ${line}`,
    ),
  );
}

function Changes({ entry }: { entry: AuditEntry }): ReactNode {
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
      run: () => app.navigate(`/settings/audit?table=${table}&recordId=${recordId}`),
    },
  ]);
  return (
    <>
      <Lines lines={heading} />
      <Region height={height - heading.length}>
        <Panel lines={changeLines(app, entry, width)} />
      </Region>
    </>
  );
}

export function Entry({ params: { id = '' } }: ScreenProps): ReactNode {
  const app = useApp();
  const entry = useLoad(() => loadEntry(app, id), id);
  useTitle(auditText.labels.one);
  return <Loaded from={entry}>{(loaded) => <Changes entry={loaded} />}</Loaded>;
}
