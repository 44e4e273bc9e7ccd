// npm run bench [-- commands console exports imports month peers stalls limits server]
// With COMPTOIR_BENCH_DIR set, the two firms are kept there for the next run.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { benchCommands } from './commands.js';
import { benchConsole } from './console.js';
import { benchExports } from './exports.js';
import { benchImports } from './imports.js';
import { benchLimits } from './limits.js';
import { bareNodeMs, comptoir, environment, fixed, median, run } from './measure.js';
import { benchMonth } from './month.js';
import { benchPeers } from './peers.js';
import { benchServer } from './server.js';
import { benchStalls } from './stalls.js';

/** The server comes last, since it adds invoices. */
const parts = {
  commands: benchCommands,
  console: benchConsole,
  exports: benchExports,
  imports: benchImports,
  month: benchMonth,
  peers: benchPeers,
  stalls: benchStalls,
  limits: benchLimits,
  server: benchServer,
};

function firmOf(folder, invoices) {
  const home = join(folder, String(invoices));
  if (!existsSync(home)) {
    const { ms } = run(comptoir(`demo --invoices ${invoices}`), environment(home));
    console.log(`Made a firm of ${invoices.toLocaleString('en')} invoices in ${fixed(ms / 1000, 0)} s.`);
  }
  return { home, invoices };
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in parts));
if (unknown) throw new Error(`There is no benchmark “${unknown}”; choose among ${Object.keys(parts).join(', ')}.`);

const kept = process.env.COMPTOIR_BENCH_DIR;
const folder = kept ?? mkdtempSync(join(tmpdir(), 'comptoir-bench-'));
try {
  const bareMs = median(Array.from({ length: 11 }, bareNodeMs));
  console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}: node -e 0 takes ${fixed(bareMs)} ms.`);
  const firms = {
    get small() {
      return firmOf(folder, 10_000);
    },
    get large() {
      return firmOf(folder, 100_000);
    },
  };
  for (const [name, bench] of Object.entries(parts)) if (asked.length === 0 || asked.includes(name)) await bench(firms);
} finally {
  if (!kept) rmSync(folder, { recursive: true, force: true });
}
