import type { Instance } from 'ink';
import type { ReactNode } from 'react';
import type { Workspace } from '../src/client/workspace.ts';
import { consoleText } from '../src/i18n/console/shell.ts';
import { loadRouteMap } from './route-map.tsx';
import { type App, AppContext, type Parts } from './shell/app.ts';
import { createApp } from './shell/create-app.ts';
import { DialogStack } from './shell/dialog-stack.ts';
import { History } from './shell/history.ts';
import { effectOfClick } from './shell/keys/click-table.ts';
import { InkInput } from './shell/keys/ink-input.ts';
import { KeyQueue } from './shell/keys/key-queue.ts';
import { type Key, KeyReader, type Point } from './shell/keys/key-reader.ts';
import { type Binding, KeyTable } from './shell/keys/key-table.ts';
import { runBinding } from './shell/keys/run-binding.ts';
import { mountInk } from './shell/mount-ink.tsx';
import { loadSession } from './shell/session.ts';
import { Shell } from './shell/shell.tsx';
import { Store, useStore } from './shell/store.ts';
import { type Host, Terminal } from './shell/terminal.ts';

export interface ConsoleOptions {
  readonly workspace: Workspace;
  readonly route?: string | undefined;
}

export interface RunningConsole {
  readonly parts: Parts;
  /** Settles once the terminal is restored. */
  readonly finished: Promise<void>;
}

function Root({ current }: { current: Store<App> }): ReactNode {
  return (
    <AppContext value={useStore(current)}>
      <Shell />
    </AppContext>
  );
}

const wheel: Readonly<Record<string, string>> = { 'wheel-up': 'up', 'wheel-down': 'down' };

function click(app: App, at: Point): Binding | undefined {
  const run = effectOfClick(app.clickTargets, app.dialogs.shown.get().length, at);
  return run && { keys: [], label: consoleText.open, run };
}

function press(app: App, key: Key): void {
  if (key.name === 'ctrl+z') {
    void app.terminal.lend(async () => app.host.suspend());
    return;
  }
  if (key.name === 'ctrl+c') {
    // Over a dialog it may be the answer to "discard your changes?", so it leaves at once.
    if (app.dialogs.shown.get().length > 0) app.exit();
    else void app.quit();
    return;
  }
  if (app.currentToast.get()) app.currentToast.set(undefined);
  const name = wheel[key.name] ?? key.name;
  const binding = name === 'click' && key.at ? click(app, key.at) : app.keyTable.offer({ ...key, name });
  if (binding) void runBinding(app, binding, name);
}

export async function startConsole({ workspace, route = '/' }: ConsoleOptions, host: Host): Promise<RunningConsole> {
  const [session, routeMap] = await Promise.all([loadSession(workspace), loadRouteMap()]);
  const reader = new KeyReader();
  let ink: Instance | undefined;
  const parts: Parts = {
    host,
    routeMap,
    terminal: new Terminal(host, (chunk) => parts.keyQueue.push(reader.read(chunk))),
    keyQueue: new KeyQueue({
      press: (key) => ink && press(current.get(), key),
      takesText: () => parts.keyTable.takesText(),
      flush: () => ink?.rerender(root),
    }),
    keyTable: new KeyTable(),
    clickTargets: new Set(),
    inkInput: new InkInput(),
    dialogs: new DialogStack(),
    history: new History(route),
    session: new Store(session),
    currentToast: new Store<ReturnType<Parts['currentToast']['get']>>(undefined),
    title: new Store(''),
    revision: new Store(0),
    changes: new Store(0),
    unsaved: new Set(),
    justMade: new Store(undefined),
    saveFolder: new Store(host.cwd),
    exit: () => {
      parts.terminal.leave();
      ink?.unmount();
      ink = undefined;
    },
  };
  const current = new Store(createApp(parts, session));
  parts.session.subscribe(() => current.set(createApp(parts, parts.session.get())));
  parts.history.current.subscribe(() => parts.terminal.freezeUntil(parts.keyQueue.settled()));
  const root = <Root current={current} />;

  const followMouse = (): void => parts.terminal.setMouse(current.get().preferences.mouse);
  current.subscribe(followMouse);
  followMouse();
  parts.terminal.enter();
  ink = mountInk(parts);
  ink.rerender(root);

  async function finish(exited: Promise<unknown>): Promise<void> {
    try {
      await exited;
    } finally {
      parts.terminal.leave();
      const last = parts.session.get().workspace;
      if (last !== workspace) await last.close();
    }
  }
  return { parts, finished: finish(ink.waitUntilExit()) };
}
