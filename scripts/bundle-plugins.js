import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { inkTableAsModule, inkTableFile } from './ink-table.js';
import { withTextKeys, wordingFile } from './text-keys.js';

/** What most runs need. Any other package is heavy, or reads files of its own, and stays outside the bundles. */
const bundled =
  /^(asciichart|better-sqlite3|big\.js|cli-table3|commander|dayjs|ink(-[a-z-]+)?|jose|kysely|react|string-width|wrap-ansi|yoga-layout|zod)(\/|$)/;

function staysOutside({ path, importer }) {
  return !isBuiltin(path) && !bundled.test(path) && !importer.includes('node_modules');
}

const packageName = /^[@a-z][^:]*$/;

export const outsidePackages = {
  name: 'outside-packages',
  setup(build) {
    build.onResolve({ filter: packageName }, (found) => (staysOutside(found) ? { external: true } : undefined));
  },
};

/**
 * For CommonJS output. esbuild takes whatever `require` returns for the default export, which is wrong when the
 * package is an ES module; re-exporting it from a module of our own makes esbuild look at `__esModule`.
 */
export const requiredPackages = {
  name: 'required-packages',
  setup(build) {
    build.onResolve({ filter: packageName }, (found) => {
      if (found.namespace === 'outside') return { external: true };
      return staysOutside(found) ? { path: found.path, namespace: 'outside' } : undefined;
    });
    build.onLoad({ filter: /./, namespace: 'outside' }, ({ path }) => ({
      contents: `export * from '${path}'; export { default } from '${path}';`,
    }));
  },
};

/** better-sqlite3 searches for its binary from its own folder, which a bundle does not have. */
export const sqliteBinary = {
  name: 'sqlite-binary',
  setup(build) {
    build.onResolve({ filter: /^bindings$/ }, ({ path }) => ({ path, namespace: 'sqlite-binary' }));
    build.onResolve({ filter: /\.node$/, namespace: 'sqlite-binary' }, () => ({ external: true }));
    build.onLoad({ filter: /./, namespace: 'sqlite-binary' }, () => ({
      contents: `module.exports = () => require('better-sqlite3/build/Release/better_sqlite3.node');`,
    }));
  },
};

/** commander loads `child_process` as it starts, for subcommands that are programs of their own. We have none. */
export const commanderAlone = {
  name: 'commander-alone',
  setup(build) {
    build.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      /[\\/]commander[\\/]/.test(importer) ? { path, namespace: 'unused' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: '' }));
  },
};

const yogaOnDemand = `import { loadYoga } from './load.js';
let Yoga;
export { Yoga as default };
export async function ready() { Yoga = await loadYoga(); }`;

/** A script cannot await at its top level. Yoga does so to load, and Ink's reconciler for React's devtools. */
export const inkPackages = {
  name: 'ink-packages',
  setup(build) {
    build.onLoad({ filter: /[\\/]yoga-layout[\\/].*[\\/]index\.js$/ }, () => ({ contents: yogaOnDemand }));
    build.onLoad({ filter: /[\\/]ink[\\/]build[\\/]reconciler\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/await (import\('.\/devtools.js'\)|loadPackageJson\(\))/g, '({})'),
    }));
    build.onLoad({ filter: inkTableFile }, ({ path }) => ({ contents: inkTableAsModule(readFileSync(path, 'utf8')) }));
  },
};

export const textKeys = {
  name: 'text-keys',
  setup(build) {
    build.onLoad({ filter: wordingFile }, ({ path }) => ({
      contents: withTextKeys(readFileSync(path, 'utf8'), path),
      loader: 'ts',
    }));
  },
};
