import { rmSync } from 'node:fs';
import { isBuilt } from '../../scripts/sources.js';

export async function setup() {
  if (isBuilt()) return;
  const { bundle } = await import('../../scripts/bundle.js');
  // esbuild has printed why. The tests that run the command then fail, and the others still tell something.
  await bundle().catch(() => rmSync(new URL('../../dist', import.meta.url), { recursive: true, force: true }));
}
