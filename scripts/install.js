import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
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

/**
 * The binary is missing after an interrupted install, and refused after a change of Node's major version. It is tried
 * in another process, as this one could keep a refused binary in memory and never see the rebuilt one.
 */
function sqliteLoads() {
  const load = "require('better-sqlite3/build/Release/better_sqlite3.node')";
  return spawnSync(process.execPath, ['-e', load], { cwd: root, stdio: 'ignore' }).status === 0;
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
  if (sqliteLoads()) return;
  console.error(`Preparing SQLite for this version of Node. ${COMPILE_NOTE}`);
  npm('rebuild better-sqlite3');
  if (sqliteLoads()) return;
  console.error(`SQLite does not load in Node ${process.version}. See whether npm’s “nodedir” names another Node.`);
  process.exit(1);
}
