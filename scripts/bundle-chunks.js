import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { root } from './sources.js';

const renamed = (names, write) => names.replace(/([\w$]+) as ([\w$]+)/g, write);

/** A name is copied from one chunk to another, which would never see it change. */
function refuseExportedVariables(inputs) {
  const own = Object.keys(inputs).filter((path) => path.endsWith('.ts'));
  const path = own.find((one) => /^export (let|var) /m.test(readFileSync(join(root, one), 'utf8')));
  if (path) throw new Error(`${path} exports a variable. Export a constant, or a function that answers it.`);
}

/** esbuild's own conversion would put a getter behind every name. Each line stays where the source map has it. */
function asCommonJs(chunk) {
  return chunk
    .replace(/^import (\{[^}]*\}) from ("\.\/.+");$/gm, (_, names, from) => {
      return `const ${renamed(names, '$1: $2')} = require(${from});`;
    })
    .replace(/^import ("\.\/.+");$/gm, 'require($1);')
    .replace(/^export (\{[^}]*\});$/m, (_, names) => `module.exports = ${renamed(names, '$2: $1')};`);
}

/**
 * Splits a program where it imports dynamically, and answers the plugin from which a second build takes the parts. Each
 * is then one function. In a flat bundle, V8 would set up every function of the program before it ran any.
 */
export async function inChunks(options) {
  const folder = join(root, 'chunks');
  const { outputFiles, metafile } = await build({
    ...options,
    ...{ format: 'esm', splitting: true, minifyWhitespace: false, lineLimit: 0, sourcemap: 'inline' },
    outdir: folder,
    write: false,
    metafile: true,
  });
  refuseExportedVariables(metafile.inputs);
  const chunks = new Map(outputFiles.map(({ path, text }) => [path, asCommonJs(text)]));
  return {
    name: 'chunks',
    setup(build) {
      build.onResolve({ filter: /^\.\// }, ({ path }) => ({ path: join(folder, basename(path)) }));
      build.onLoad({ filter: /./, namespace: 'file' }, ({ path }) => ({ contents: chunks.get(path) }));
    },
  };
}
