// Writes docs/console.svg, the README's picture: the built console, on the sample company. It needs util-linux's `script`.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import xterm from '@xterm/headless';
import { root } from './sources.js';
import { svgOf } from './terminal-svg.js';

const SIZE = { cols: 120, rows: 26 };
/** The dashboard's panels come one by one. It is whole once it shows an amount and then stays still this long. */
const STILL_MS = 3000;
const GIVE_UP_MS = 60_000;

const launcher = join(root, 'bin', 'comptoir.js');
const home = mkdtempSync(join(tmpdir(), 'comptoir-capture-'));
const env = {
  PATH: process.env.PATH,
  TERM: 'xterm-256color',
  COMPTOIR_HOME: home,
  COMPTOIR_PROFILE: 'demo',
  COMPTOIR_LANG: 'en',
  COMPTOIR_TODAY: '2026-12-15',
  NODE: process.execPath,
  LAUNCHER: launcher,
};

function textOf({ buffer, rows }) {
  return Array.from({ length: rows }, (_, row) => buffer.active.getLine(row).translateToString()).join('\n');
}

async function capture() {
  const terminal = new xterm.Terminal({ ...SIZE, allowProposedApi: true });
  const command = `stty cols ${SIZE.cols} rows ${SIZE.rows}; exec "$NODE" "$LAUNCHER"`;
  const child = spawn('script', ['-qefc', command, '/dev/null'], { env, stdio: ['pipe', 'pipe', 'inherit'] });
  await once(child, 'spawn');
  child.stdout.on('data', (bytes) => terminal.write(bytes));
  try {
    return await new Promise((resolve, reject) => {
      let still;
      setTimeout(() => reject(new Error(`No dashboard came:\n${textOf(terminal)}`)), GIVE_UP_MS).unref();
      child.on('close', () => reject(new Error(`The console stopped:\n${textOf(terminal)}`)));
      terminal.onWriteParsed(() => {
        clearTimeout(still);
        if (textOf(terminal).includes('€')) still = setTimeout(() => resolve(svgOf(terminal)), STILL_MS);
      });
    });
  } finally {
    child.stdout.removeAllListeners('data');
    child.stdin.on('error', () => undefined).end('\x03');
    if (child.exitCode === null) await once(child, 'close');
  }
}

try {
  execFileSync(process.execPath, [launcher, 'demo'], { env, stdio: 'pipe' });
  writeFileSync(join(root, 'docs', 'console.svg'), await capture());
} finally {
  rmSync(home, { recursive: true, force: true });
}
