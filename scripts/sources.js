import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

function filesUnder(path) {
  const full = join(root, path);
  if (!existsSync(full)) return [];
  if (!statSync(full).isDirectory()) return [path];
  return readdirSync(full)
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`));
}

/** Changes whenever a file under one of the paths does. */
export function digestOf(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesUnder)) hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest('hex').slice(0, 16);
}

export function buildDigest() {
  return digestOf(['commands', 'screens', 'src', 'templates', 'scripts', 'package.json', 'package-lock.json']);
}

export function isBuilt() {
  const bundle = join(root, 'dist', 'commands.cjs');
  return existsSync(bundle) && readFileSync(bundle, 'latin1').startsWith(`// ${buildDigest()}\n`);
}
