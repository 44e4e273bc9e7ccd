import { createContext, useContext } from 'react';
import type { Me } from '../../src/api/areas/people/session.ts';
import type { EndpointName } from '../../src/api/index.ts';
import type { PermissionName } from '../../src/api/permissions.ts';
import type { Client } from '../../src/client/client.ts';
import type { Workspace } from '../../src/client/workspace.ts';
import type { Text, Translate } from '../../src/i18n/text.ts';
import type { Tone } from '../../src/resources/core/cell.ts';
import type { DialogStack } from './dialog-stack.ts';
import type { Habits } from './habits.ts';
import type { History } from './history.ts';
import type { ClickTarget } from './keys/click-table.ts';
import type { InkInput } from './keys/ink-input.ts';
import type { KeyQueue } from './keys/key-queue.ts';
import type { KeyTable } from './keys/key-table.ts';
import type { RouteMap } from './route.ts';
import type { Session } from './session.ts';
import type { Store } from './store.ts';
import type { Host, Terminal } from './terminal.ts';
import type { Theme } from './theme.ts';

export interface Toast {
  readonly message: Text;
  readonly tone: Tone;
}

/** The parts of a running console, which outlast any sign-in. */
export interface Parts {
  readonly host: Host;
  readonly terminal: Terminal;
  readonly keyQueue: KeyQueue;
  readonly keyTable: KeyTable;
  readonly clickTargets: Set<ClickTarget>;
  readonly inkInput: InkInput;
  readonly dialogs: DialogStack;
  readonly history: History;
  readonly routeMap: RouteMap;
  readonly session: Store<Session>;
  readonly currentToast: Store<Toast | undefined>;
  readonly title: Store<string>;
  /** Goes up whenever what is shown should be fetched again. */
  readonly revision: Store<number>;
  /** Goes up when a screen that watches learns of a write to the books. */
  readonly changes: Store<number>;
  /** One entry for each form on the screen that holds unsaved changes. */
  readonly unsaved: Set<object>;
  /** A record that the user has just made, until its list has put the cursor on it. */
  readonly justMade: Store<{ readonly noun: string; readonly id: number } | undefined>;
  /** Where files were last saved. */
  readonly saveFolder: Store<string>;
  exit(): void;
}

export interface NavigateOptions {
  readonly replace?: boolean;
  readonly state?: unknown;
}

/** All that a screen can read and do. It also serves as the `Formats` and the `Services` of a resource. */
export interface App extends Parts, Session {
  /** Keys that are typed ahead wait for its calls, and an expired sign-in is asked for again and the call repeated. */
  readonly client: Client;
  readonly t: Translate;
  readonly theme: Theme;
  readonly preferences: Me['preferences'];
  readonly habits: Habits;
  /** Whether this route exists and the user may open it. */
  canOpen(route: string): boolean;
  /** Whether the user may make this call, or holds this named permission. The server decides in the end. */
  may(permission: EndpointName | PermissionName): boolean;
  /** Like `back` and `quit`, it asks first when a form has unsaved changes. */
  navigate(route: string, options?: NavigateOptions): Promise<void>;
  back(): Promise<void>;
  quit(): Promise<void>;
  toast(message: Text, tone?: Tone): void;
  /** Fetches what is shown again, as after a write. */
  refresh(): void;
  /** Reads the user, their language, preferences and permissions and the company's formats again. */
  reloadSession(workspace?: Workspace): Promise<void>;
  signOut(): Promise<void>;
}

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error('A screen was drawn outside the console');
  return app;
}
