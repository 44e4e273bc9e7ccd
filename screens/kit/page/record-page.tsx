import type { ReactNode } from 'react';
import type { Overview } from '../../../src/resources/core/overview.ts';
import { type Action, keyOf, type Resource, type Stored } from '../../../src/resources/core/resource.ts';
import { useApp } from '../../shell/app.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import { changeKeys, detailsKey } from '../list/record-keys.ts';
import { fetchRecord, overrideOf } from '../list/records.ts';
import { actionKeys } from '../list/run-action.ts';
import { Loaded } from '../states.tsx';
import { useChanges } from '../use-changes.ts';
import { useLoad } from '../use-load.ts';
import { PageBody } from './page-body.tsx';
import { useRecord } from './use-record.ts';

interface ShownProps {
  readonly resource: Resource;
  readonly record: Stored;
  readonly overview: Overview;
  readonly actions: readonly Action<Stored>[];
  readonly changes: number;
}

function Shown({ resource, record, overview, actions, changes }: ShownProps): ReactNode {
  const app = useApp();
  const { links, copies } = useRecord(resource, record);
  const context = { app, resource, row: record, rows: [record], isWhole: true };
  const [edit, ...others] = changeKeys(context, () => void app.back());
  useKeys([
    edit,
    ...links,
    ...(overrideOf(app, resource.noun)?.rowKeys?.(app, record) ?? []),
    ...actionKeys({ ...context, resource: { ...resource, actions } }),
    ...others.map((binding) => ({ ...binding, hint: 'palette' as const })),
    detailsKey(context),
    ...copies,
  ]);
  const { table = '', related = [] } = resource.page ?? {};
  const history = { noun: 'audit', by: 'recordId', key: record.id, with: { table } };
  return (
    <PageBody
      overview={overview}
      changes={changes}
      lists={[...related.map((list) => ({ ...list, key: keyOf(record) })), history]}
    />
  );
}

/** The page of any resource that declares one. */
export function RecordPage({ resource, id }: { resource: Resource; id: string }): ReactNode {
  const app = useApp();
  const changes = useChanges();
  const loading = useLoad(async () => {
    const record = await fetchRecord(app, resource, id);
    const overview = (await resource.overview?.(record, app)) ?? {
      heading: [resource.nameOf(record)],
      facts: [],
      figures: [],
    };
    const own = (await overrideOf(app, resource.noun)?.pageActions?.(record)) ?? [];
    return { record, overview, actions: [...own, ...(resource.actions ?? [])] };
  }, changes);
  return <Loaded from={loading}>{(shown) => <Shown resource={resource} changes={changes} {...shown} />}</Loaded>;
}
