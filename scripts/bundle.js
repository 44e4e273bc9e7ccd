import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { inChunks } from './bundle-chunks.js';
import {
  commanderAlone,
  inkPackages,
  outsidePackages,
  requiredPackages,
  sqliteBinary,
  textKeys,
} from './bundle-plugins.js';
import { buildDigest, digestOf, root } from './sources.js';

function sharedOptions(define) {
  return {
    absWorkingDir: root,
    bundle: true,
    platform: 'node',
    target: 'node20.19',
    minifySyntax: true,
    minifyWhitespace: true,
    lineLimit: 200,
    legalComments: 'none',
    // For `--debug`. No bundle names its map, so no other run reads one.
    sourcemap: 'external',
    sourcesContent: false,
    logLevel: 'warning',
    define: {
      COMPTOIR_API_DIGEST: JSON.stringify(digestOf(['src/api'])),
      'process.env.NODE_ENV': '"production"',
      ...define,
    },
  };
}

/** One script whose value is a function, for `vm.Script`. What the source imports dynamically is evaluated then. */
async function bundleScript(outfile, { define, plugins, ...entry }) {
  const opening = `// ${buildDigest()}
(function (require, bundlePath) {
'use strict';
const module = {};
const bundleUrl = require('node:url').pathToFileURL(bundlePath).href;`;
  const { outputFiles } = await build({
    ...sharedOptions({ 'import.meta.url': 'bundleUrl', ...define }),
    ...entry,
    format: 'cjs',
    supported: { 'dynamic-import': false },
    banner: { js: opening },
    footer: { js: 'return module.exports;\n})' },
    plugins: [...plugins, requiredPackages],
    outfile,
    write: false,
  });
  for (const { path, text } of outputFiles) writeFileSync(path, asAscii(text));
}

/** Short names save each command a twentieth of its time. Its stack traces are read through the source map. */
async function bundleCommands(folder) {
  const chunks = await inChunks({
    ...sharedOptions({ 'import.meta.url': 'bundleUrl' }),
    entryPoints: ['commands/main.ts'],
    plugins: [textKeys, sqliteBinary, commanderAlone, outsidePackages],
  });
  await bundleScript(join(folder, 'commands.cjs'), {
    entryPoints: ['./main.js'],
    plugins: [chunks],
    minifyIdentifiers: true,
  });
}

/** Ink is evaluated only once its layout engine has loaded. */
function bundleConsole(folder) {
  const contents = `import { ready } from 'yoga-layout';
export const load = () => ready().then(() => import('./screens/main.tsx'));`;
  return bundleScript(join(folder, 'console.cjs'), {
    stdin: { contents, resolveDir: root },
    // Yoga would read its inline WebAssembly through the global fetch, which takes 60 ms to load.
    define: { fetch: 'undefined' },
    plugins: [textKeys, sqliteBinary, inkPackages],
  });
}

/** esbuild escapes strings, but leaves regular expressions as they are written. */
function asAscii(script) {
  return script.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** What a process or a thread of its own runs. */
async function bundleProgram(outfile, entry) {
  await build({
    ...sharedOptions({ 'import.meta.url': 'bundleUrl' }),
    entryPoints: [entry],
    format: 'cjs',
    supported: { 'dynamic-import': false },
    banner: { js: "'use strict'; const bundleUrl = require('node:url').pathToFileURL(__filename).href;" },
    plugins: [textKeys, sqliteBinary, requiredPackages],
    outfile,
  });
}

/** Builds beside dist/ and swaps it in, so a command that starts meanwhile never meets half a build. */
export async function bundle() {
  const dist = join(root, 'dist');
  const draft = `${dist}.${process.pid}`;
  mkdirSync(draft, { recursive: true });
  try {
    await Promise.all([
      bundleCommands(draft),
      bundleProgram(join(draft, 'worker.cjs'), 'src/server/workers/main.ts'),
      bundleProgram(join(draft, 'pdf-thread.cjs'), 'src/formats/e-invoice/read/pdf/thread.ts'),
      bundleConsole(draft),
    ]);
    rmSync(dist, { recursive: true, force: true });
    renameSync(draft, dist);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}
