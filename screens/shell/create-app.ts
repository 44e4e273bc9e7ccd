import { languageToSave } from '../../src/client/language.ts';
import { confirmDiscard } from '../kit/dialogs.tsx';
import type { App, Parts } from './app.ts';
import { consoleClient } from './console-client.ts';
import { typesetFrench } from './french.ts';
import { Habits } from './habits.ts';
import { matchRoute, permissionOf, type Route } from './route.ts';
import { loadSession, type Session } from './session.ts';
import { themeOf } from './theme.ts';

const defaultPreferences: App['preferences'] = {
  theme: 'auto',
  pageSize: 20,
  topBar: true,
  sideBar: true,
  fitHeight: false,
  preview: true,
  mouse: true,
};

export function isAllowed(route: Route, { me, permissions }: Session): boolean {
  const permission = permissionOf(route);
  return permission === 'public' || (me !== undefined && (permission === 'signed-in' || permissions.has(permission)));
}

async function mayLeave(app: App): Promise<boolean> {
  if (app.unsaved.size === 0) return true;
  return confirmDiscard(app);
}

async function goBack(app: App): Promise<void> {
  const { history, routeMap } = app;
  const { path } = history.current.get();
  const route = matchRoute(routeMap.routes, path)?.route;
  const above = route?.parent ?? (route && app.me && isAllowed(route, app) ? undefined : '/');
  if ((!history.previous && (above ?? path) === path) || !(await mayLeave(app))) return;
  if (history.previous) history.pop();
  else history.replace(above ?? '/');
}

async function reloadSession(app: App, workspace: Session['workspace']): Promise<void> {
  const session = await loadSession(workspace);
  if (session.failure && app.me) throw session.failure;
  const language = session.me?.language.code;
  if (language && app.me && language !== app.me.language.code)
    await workspace.save(await languageToSave(workspace.client, language));
  app.session.set(session);
}

async function signOut(app: App): Promise<void> {
  if (!(await mayLeave(app))) return;
  try {
    await app.keyQueue.hold(app.workspace.signOut());
  } finally {
    app.session.set(await app.keyQueue.hold(loadSession(app.workspace)));
    app.history.restart('/');
  }
}

export function createApp(parts: Parts, session: Session): App {
  const { workspace } = session;
  const preferences = session.me?.preferences ?? defaultPreferences;
  const app: App = {
    ...parts,
    ...session,
    client: consoleClient(() => app),
    t: workspace.language === 'fr' ? typesetFrench(workspace.t) : workspace.t,
    habits: new Habits(workspace.folder, session.me?.uid),
    theme: themeOf(preferences.theme, parts.host.env),
    preferences,
    canOpen: (address) => {
      const match = matchRoute(parts.routeMap.routes, address);
      return match !== undefined && isAllowed(match.route, session);
    },
    may: (permission) => !session.refusedCalls.has(permission),
    navigate: async (route, { replace, state } = {}) => {
      if (!(await mayLeave(app))) return;
      if (replace) parts.history.replace(route, state);
      else parts.history.push(route, state);
    },
    back: () => goBack(app),
    quit: async () => {
      if (await mayLeave(app)) parts.exit();
    },
    toast: (message, tone = 'success') => parts.currentToast.set({ message, tone }),
    refresh: () => parts.revision.set(parts.revision.get() + 1),
    reloadSession: (other = workspace) => parts.keyQueue.hold(reloadSession(app, other)),
    signOut: () => signOut(app),
  };
  return app;
}
