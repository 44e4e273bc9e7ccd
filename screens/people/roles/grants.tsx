import { type ReactNode, useMemo, useState } from 'react';
import type { PermissionSwitch } from '../../../src/api/areas/people/permissions.ts';
import type { RoleRow } from '../../../src/api/areas/people/roles.ts';
import { roleTitle } from '../../../src/api/role-title.ts';
import { fold, oneLine } from '../../../src/domain/plain-text.ts';
import { refused } from '../../../src/domain/problem.ts';
import { formText } from '../../../src/i18n/console/form.ts';
import { listText } from '../../../src/i18n/console/list.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { permissionText, roleText } from '../../../src/i18n/people/people.ts';
import { joined } from '../../../src/i18n/text.ts';
import { grantLists, roles } from '../../../src/resources/people/roles.ts';
import { showSuccess } from '../../kit/dialogs.tsx';
import { saveRecord } from '../../kit/form/save-record.ts';
import { Lines } from '../../kit/lines.tsx';
import { SearchBox } from '../../kit/list/search-box.tsx';
import { Region, useRegion } from '../../kit/region.tsx';
import { Loaded } from '../../kit/states.tsx';
import { Table, useCursor } from '../../kit/table.tsx';
import type { TableColumn } from '../../kit/table-layout.ts';
import { spread } from '../../kit/text-layout.ts';
import { useLoad } from '../../kit/use-load.ts';
import { type App, useApp } from '../../shell/app.ts';
import { menuOf } from '../../shell/bars/menu-entries.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import type { ScreenProps } from '../../shell/route.ts';
import { useLeaveGuard, useTitle } from '../../shell/use-screen.ts';

type List = keyof typeof grantLists;

interface Grants {
  readonly list: List;
  readonly role: RoleRow;
  readonly switches: readonly PermissionSwitch[];
}

async function loadGrants(app: App, list: List, id: string): Promise<Grants> {
  const { client } = app;
  const role = await client.call('roles.get', { id });
  const reason = roles.locked?.(role, 'update');
  if (reason) throw refused('locked', reason);
  const switches = await client.call(grantLists[list].endpoint, { roleUid: role.uid });
  if (list === 'api') return { list, role, switches: switches.sort((a, b) => a.route.localeCompare(b.route)) };
  const names = screenNames(app);
  const named = switches.map((each) => ({ ...each, description: names.get(each.route) ?? each.description }));
  return { list, role, switches: named };
}

function matches({ method, route, label, description }: PermissionSwitch, query: string): boolean {
  const words = fold(`${method} ${route} ${label} ${description}`);
  return fold(query)
    .split(/\s+/)
    .every((word) => words.includes(word));
}

/** A screen goes by its place in the menu, where people know to find it. */
function screenNames(app: App): Map<string, string> {
  const places = menuOf(app).flatMap(({ label: group, entries }) =>
    entries.map(
      ({ permission = '', label }) => [permission, app.t(joined(group ? [group, label] : [label], ' › '))] as const,
    ),
  );
  // Where screens share a permission, the first one names it.
  return new Map(places.reverse());
}

function columnsFor({ theme }: App, list: List, held: ReadonlySet<string>): TableColumn<PermissionSwitch>[] {
  const paint = (row: PermissionSwitch) => (row.grantable ? undefined : theme.muted);
  return [
    {
      label: '',
      cell: (row) => (held.has(row.uid) ? '[x]' : '[ ]'),
      paint: (row) => (held.has(row.uid) ? theme.success : theme.muted),
    },
    ...(list === 'api' ? [{ label: permissionText.method, cell: (row: PermissionSwitch) => row.method, paint }] : []),
    { label: permissionText.route, cell: (row) => row.route, paint },
    { label: commonText.description, cell: (row) => row.description || row.label, stretches: true, paint },
  ];
}

function Switches({ list, role, switches, reload }: Grants & { reload(): void }): ReactNode {
  const app = useApp();
  const { t, theme } = app;
  const { width, height } = useRegion();
  const [stored, setStored] = useState(() => new Set(switches.flatMap(({ uid, status }) => (status ? uid : []))));
  const [held, setHeld] = useState(stored);
  const [query, setQuery] = useState('');
  const [isSearching, setSearching] = useState(false);
  const rows = useMemo(() => switches.filter((row) => matches(row, query)), [switches, query]);
  const [cursor, setCursor] = useCursor(rows.length);
  const row = rows[cursor];
  const offered = rows.filter(({ grantable }) => grantable);
  const isAllOn = offered.length > 0 && offered.every(({ uid }) => held.has(uid));
  useTitle(`${t(list === 'web' ? roleText.editWeb : roleText.editApi)} · ${t(roleTitle(role.name))}`);
  useLeaveGuard(held.size !== stored.size || [...held].some((uid) => !stored.has(uid)));

  function turn(changed: readonly PermissionSwitch[], isOn: boolean): void {
    const uids = changed.map(({ uid }) => uid);
    setHeld(new Set(isOn ? [...held, ...uids] : [...held].filter((uid) => !uids.includes(uid))));
  }
  async function save(): Promise<void> {
    const body = { id: role.uid, version: role.version, [grantLists[list].field]: [...held] };
    const saved = await saveRecord(app, 'roles.update', body, reload);
    if (!saved) return;
    setStored(held);
    await showSuccess(app, formText.saved, saved.notices);
    await app.back();
  }
  const unavailable = row ? (row.grantable ? undefined : roleText.notYours) : consoleText.noRows;
  useKeys([
    {
      keys: ['space', 'enter'],
      label: roleText.toggle,
      unavailable,
      run: () => row && turn([row], !held.has(row.uid)),
    },
    { keys: ['a', '*'], label: roleText.toggleAll, run: () => turn(offered, !isAllOn) },
    { keys: ['ctrl+s'], label: formText.save, run: save },
    { keys: ['/'], label: listText.search, run: () => setSearching(true) },
    query !== '' && { keys: ['escape'], label: listText.clear, run: () => setQuery('') },
  ]);

  const all = `  ${isAllOn ? '[x]' : '[ ]'}  ${t(roleText.toggleAll)}${query && theme.accent(`   / ${oneLine(query)}`)}`;
  const count = theme.muted(`${t(roleText.held({ held: held.size, total: switches.length }))} `);
  return (
    <>
      {isSearching ? (
        <SearchBox query={query} isInstant onSearch={setQuery} onClose={() => setSearching(false)} />
      ) : (
        <Lines lines={[spread(all, count, width)]} />
      )}
      <Region height={height - 1}>
        <Table columns={columnsFor(app, list, held)} rows={rows} cursor={cursor} onCursor={setCursor} />
      </Region>
    </>
  );
}

function RoleGrants({ list, id = '' }: { list: List; id: string | undefined }): ReactNode {
  const app = useApp();
  const [round, setRound] = useState(0);
  const loading = useLoad(() => loadGrants(app, list, id), round, { once: true });
  return (
    <Loaded from={loading}>
      {(grants) => <Switches key={grants.role.version} {...grants} reload={() => setRound(round + 1)} />}
    </Loaded>
  );
}

export function WebGrants({ params }: ScreenProps): ReactNode {
  return <RoleGrants list="web" id={params.id} />;
}

export function ApiGrants({ params }: ScreenProps): ReactNode {
  return <RoleGrants list="api" id={params.id} />;
}
