// Builds the product and its command reference whenever a source file is saved.
// It compares digests, which no editor's way of saving can slip past.
import { execFileSync } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { installIfNeeded } from './install.js';
import { buildDigest, root } from './sources.js';

const PAUSE_MS = 500;

installIfNeeded();
const { bundle } = await import('./bundle.js');

for (let tried; ; await pause(PAUSE_MS)) {
  try {
    const digest = buildDigest();
    if (digest === tried) continue;
    tried = digest;
    await bundle();
    console.error(`Built at ${new Date().toLocaleTimeString()}.`);
    execFileSync(process.execPath, ['scripts/command-reference.js'], { cwd: root, stdio: 'pipe' });
  } catch (error) {
    // esbuild has printed its own errors, and the last good build stays in place.
    if (!error.errors) console.error(error.message);
  }
}
