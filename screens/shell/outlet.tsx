import { Component, type ReactNode, useLayoutEffect } from 'react';
import { siteMap } from '../../src/api/site-map.ts';
import { consoleText } from '../../src/i18n/console/shell.ts';
import { Failure, Loaded, Notice } from '../kit/states.tsx';
import { useLoad } from '../kit/use-load.ts';
import { type App, useApp } from './app.ts';
import { menuOf } from './bars/menu-entries.ts';
import { isAllowed } from './create-app.ts';
import type { Visit } from './history.ts';
import { matchRoute, type Route, type ScreenProps } from './route.ts';
import { useStore } from './store.ts';

/** A fault in one screen leaves the rest of the console usable. */
class Boundary extends Component<{ revision: number; children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  override componentDidUpdate({ revision }: { revision: number }): void {
    if (this.state.error && revision !== this.props.revision) this.setState({ error: undefined });
  }

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    return this.state.error ? <Failure error={this.state.error} /> : this.props.children;
  }
}

function Lazy({ load, ...props }: ScreenProps & Pick<Route, 'load'>): ReactNode {
  const screen = useLoad(async () => ({ Screen: await load() }), null, { once: true });
  return <Loaded from={screen}>{({ Screen }) => <Screen {...props} />}</Loaded>;
}

function Redirect({ to }: { to: string }): ReactNode {
  const { history } = useApp();
  useLayoutEffect(() => history.replace(to), [history, to]);
  return null;
}

/** The console opens on their month for those who book time and do not bill it. The menu still has the dashboard. */
function isHomeMyMonth(app: App): boolean {
  const booksOwn = app.may('timesheets.create') && !app.may('timesheetsOfOthers') && !app.may('dashboard.counters');
  return Boolean(app.me) && booksOwn && !app.history.previous && app.canOpen(siteMap.myMonth.route);
}

/** Set-up and sign-in stand in for the route that was asked for, which shows as soon as they are done. */
function screenFor(app: App, { path, query, state }: Visit): ReactNode {
  const match = matchRoute(app.routeMap.routes, path);
  const props = { params: match?.params ?? {}, query, state };
  if (app.failure) return <Failure error={app.failure} />;
  if (!app.isSetUp) return <Lazy key="first-run" load={app.routeMap.firstRun} {...props} />;
  if (path === '/' && isHomeMyMonth(app)) return <Redirect to={siteMap.myMonth.route} />;
  if (match && isAllowed(match.route, app)) return <Lazy key="route" load={match.route.load} {...props} />;
  if (!app.me) return <Lazy key="login" load={app.routeMap.login} {...props} />;
  const first = menuOf(app)[0]?.entries[0]?.route;
  if (first && (path === '/' || path === '/index')) return <Redirect to={first} />;
  return <Notice message={match ? consoleText.notPermitted({ path }) : consoleText.noSuchRoute({ path })} />;
}

export function Outlet(): ReactNode {
  const app = useApp();
  const visit = useStore(app.history.current);
  return (
    <Boundary key={visit.id} revision={useStore(app.revision)}>
      {screenFor(app, visit)}
    </Boundary>
  );
}
