import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { launcher } from '../support/command.ts';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const read = (page) => readFileSync(join(root, page), 'utf8');

/** A block fenced as `sh` is run. One that needs a server or a tool from outside is fenced as `shell`. */
export const blocksOf = (page) => [...read(page).matchAll(/^```sh\n(.*?)^```/gms)].map(([, block]) => block);

/** Runs lines as a reader would paste them, in a command's home, and throws at the first that fails. */
export function runScript({ home, env }, script, moreEnv = {}) {
  const bin = join(home, 'bin');
  mkdirSync(bin, { recursive: true });
  writeFileSync(join(bin, 'comptoir'), `#!/bin/sh\nexec '${process.execPath}' '${launcher}' "$@"\n`, { mode: 0o755 });
  const options = { cwd: home, env: { ...env, ...moreEnv, PATH: bin + delimiter + env.PATH } };
  return promisify(execFile)('bash', ['-euxo', 'pipefail', '-c', `exec < /dev/null\n${script}`], options);
}
