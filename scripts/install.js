import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { root } from './sources.js';

const COMPILE_NOTE = 'Where its binary cannot be downloaded, SQLite is compiled, which takes about two minutes.';

function readJson(...path) {
  const file = join(root, ...path);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

function satisfiesLockFile() {
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, { version, optional }]) => path === '' || optional || readJson(path, 'package.json')?.version === version,
  );
}

/** The binary is missing after an interrupted install, and refused after a change of Node's major version. */
function sqliteLoads() {
  try {
    createRequire(import.meta.url)('better-sqlite3/build/Release/better_sqlite3.node');
    return true;
  } catch {
    return false;
  }
}

function npm(command) {
  // Its output goes to stderr: stdout belongs to the command that follows.
  const { status } = spawnSync(`npm ${command}`, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`“npm ${command}” failed; see above. Compiling SQLite needs Python 3, make and a C++ compiler.`);
  process.exit(1);
}

export function installIfNeeded() {
  if (!satisfiesLockFile()) {
    console.error(`Installing the dependencies, once. ${COMPILE_NOTE}`);
    npm('ci --include=dev --no-audit --no-fund');
  }
  if (!sqliteLoads()) {
    console.error(`Preparing SQLite for this version of Node. ${COMPILE_NOTE}`);
    npm('rebuild better-sqlite3');
  }
}
