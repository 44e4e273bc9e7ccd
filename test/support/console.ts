import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import xterm from '@xterm/headless';
import { onTestFinished } from 'vitest';
import { startConsole } from '../../screens/start.tsx';
import { Workspace } from '../../src/client/workspace.ts';
import { blankSqlite } from './blank-books.ts';

export const PASSWORD = 'a long passphrase';

const named = {
  enter: '\r',
  esc: '\x1b',
  tab: '\t',
  'shift-tab': '\x1b[Z',
  space: ' ',
  backspace: '\x7f',
  delete: '\x1b[3~',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  pageup: '\x1b[5~',
  pagedown: '\x1b[6~',
  f1: '\x1bOP',
  'alt-backspace': '\x1b\x7f',
  'ctrl-left': '\x1b[1;5D',
  'ctrl-right': '\x1b[1;5C',
};

/** `'n<tab>Lumen<ctrl-s>'` as the writes of a terminal. Esc ends one, as within it Esc is the next key's Alt. */
function writesOf(keys) {
  return keys
    .split(/(?<=<esc>)/)
    .map((part) =>
      part.replace(/<(?:ctrl-([a-z])|alt-(.)|([a-z1-]+))>/gu, (whole, letter, altered, name) =>
        letter ? String.fromCharCode(letter.charCodeAt(0) - 96) : altered ? `\x1b${altered}` : (named[name] ?? whole),
      ),
    );
}

/** A profile in a temporary folder, in English, on 1 December 2026. It is removed when the test ends. */
export function emptyWorkspace(env = {}) {
  const home = mkdtempSync(join(tmpdir(), 'comptoir-console-'));
  const workspace = new Workspace({
    env: { COMPTOIR_HOME: home, COMPTOIR_LANG: 'en', COMPTOIR_TODAY: '2026-12-01', ...env },
  });
  onTestFinished(async () => {
    await workspace.close();
    rmSync(home, { recursive: true, force: true });
  });
  return workspace;
}

/** Atelier Nord, just set up, with its admin claire signed in. Fill it through `workspace.client`. */
export async function newWorkspace(env = {}) {
  const workspace = emptyWorkspace(env);
  mkdirSync(workspace.folder, { recursive: true, mode: 0o700 });
  await blankSqlite(join(workspace.folder, 'comptoir.db'));
  await workspace.setUp({
    company: 'Atelier Nord',
    country: 'FR',
    admin: 'claire',
    email: 'claire@example.com',
    password: PASSWORD,
  });
  return workspace;
}

/** The real console on an emulated terminal. Call it within a test, at whose end it quits. */
export async function openConsole(workspace, { route = '/', columns = 80, rows = 24, env = {} } = {}) {
  const terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const written = [];
  const opened = [];
  const stdin = Object.assign(new PassThrough(), {
    isRaw: false,
    setRawMode: (isRaw) => Object.assign(stdin, { isRaw }),
  });
  const write = (bytes, _encoding, done) => {
    written.push(bytes.toString());
    terminal.write(bytes);
    done();
  };
  const stdout = Object.assign(new Writable({ write }), { columns, rows });
  const cwd = mkdtempSync(join(tmpdir(), 'comptoir-cwd-'));
  /** How the terminal stood at each Ctrl-Z. */
  const suspensions = [];
  const suspend = () => void suspensions.push({ isRaw: stdin.isRaw, last: written.at(-1) });
  const host = { stdin, stdout, env, cwd, suspend, open: async (path) => void opened.push(path) };
  const { parts, finished } = await startConsole({ workspace, route }, host);
  onTestFinished(async () => {
    parts.exit();
    await finished;
    for (const folder of [cwd, ...opened.map((path) => join(path, '..'))])
      rmSync(folder, { recursive: true, force: true });
  });

  const lineAt = (row) =>
    terminal.buffer.active.getLine(row)?.translateToString(true, 0, terminal.cols).replaceAll('\u00a0', ' ').trimEnd();
  const screen = () => Array.from({ length: terminal.rows }, (_, row) => lineAt(row)).join('\n');

  /** The screen once every key is handled and the calls that it made are drawn. */
  async function settled() {
    await parts.keyQueue.settled();
    await nextTurn();
    await new Promise((resolve) => terminal.write('', resolve));
    return screen();
  }

  async function send(...writes) {
    for (const bytes of writes) await new Promise((resolve) => stdin.write(bytes, resolve));
    return settled();
  }

  /** For what comes by itself, such as the top bar's counts. */
  function waitFor(expected) {
    const isThere = () => (typeof expected === 'string' ? screen().includes(expected) : expected.test(screen()));
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`Never saw ${expected} on:\n${screen()}`)), 30_000);
      const check = () => {
        if (!isThere()) return;
        clearTimeout(timer);
        listener.dispose();
        resolve(screen());
      };
      const listener = terminal.onWriteParsed(check);
      check();
    });
  }

  await settled();
  return {
    screen,
    settled,
    waitFor,
    /** Sends the keys in one burst, and answers the screen that they lead to. */
    press: (keys) => send(...writesOf(keys)),
    paste: (words) => send(`\x1b[200~${words}\x1b[201~`),
    /** Goes to a route through the palette. */
    go: (address) => send(...writesOf(`<ctrl-k>${address}<enter>`)),
    /** Clicks on the first place where the screen shows these words. */
    click(words) {
      const lines = screen().split('\n');
      const row = lines.findIndex((line) => line.includes(words));
      if (row < 0) throw new Error(`No ${words} on:\n${screen()}`);
      const at = `${lines[row].indexOf(words) + 1};${row + 1}`;
      return send(`\x1b[<0;${at}M\x1b[<0;${at}m`);
    },
    /** The same with no key, and with no question about the screen that is left. */
    visit(address) {
      parts.history.restart(address);
      return settled();
    },
    /** The first key of each binding that applies just now. */
    offeredKeys: () =>
      parts.keyTable.reachable().flatMap(({ keys, unavailable }) => (unavailable ? [] : keys.slice(0, 1))),
    route: () => parts.history.current.get().path,
    resize(newColumns, newRows) {
      terminal.resize(newColumns, newRows);
      Object.assign(stdout, { columns: newColumns, rows: newRows }).emit('resize');
      return settled();
    },
    /** The folder that files are saved in by default, and the paths that were handed to the desktop. */
    cwd,
    opened,
    suspensions,
    written,
    terminal,
    stdin,
    finished,
  };
}
