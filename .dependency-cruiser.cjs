/** From the top down. A layer may import those below it, and none above or beside it. */
const layers = [
  ['screens', 'commands'],
  ['src/resources'],
  ['src/client'],
  ['src/server'],
  ['templates', 'src/formats'],
  ['src/api'],
  ['src/domain'],
  ['src/i18n'],
];

/** The business's groups, in the order in which the server's may import one another. */
const groups = ['admin', 'books', 'purchases', 'sales', 'work', 'bank', 'documents', 'mail', 'reference', 'people'];

const anyOf = (folders) => `^(${folders.join('|')})/`;

const downward = layers.slice(1).map((folders, index) => ({
  name: `${folders.join('-and-').replaceAll('src/', '')}-import-downward`,
  from: { path: anyOf(folders) },
  to: { path: anyOf(layers.slice(0, index + 1).flat()) },
}));

/** Whatever in the server is not named here lies above the groups, as `dispatch.ts` and `http/` do. */
const serverLayers = [...groups.map((group) => `${group}/`), '(core|db|files|jobs|outside)/|(options|turns)[.]ts'];

const serverDownward = serverLayers.map((layer, index) => ({
  name: `${groups[index] ?? 'base'}-imports-downward`,
  from: { path: `^src/server/(${layer})` },
  to: { path: '^src/server/', pathNot: `^src/server/(${serverLayers.slice(index).join('|')}|tables[.]ts)` },
}));

const rules = [
  ...downward,
  ...serverDownward,
  {
    name: 'shell-and-kit-know-no-screen',
    from: { path: '^screens/(shell|kit)/' },
    to: { path: '^screens/', pathNot: '^screens/(shell|kit)/' },
  },
  { name: 'commands-load-no-screen', from: { path: '^commands/' }, to: { path: '^screens/' } },
  { name: 'screens-load-no-command', from: { path: '^screens/' }, to: { path: '^commands/' } },
  {
    name: 'one-way-into-the-server',
    from: { path: '^(commands|screens|src)/', pathNot: '^src/(server/|client/local-transport\\.ts)' },
    to: { path: '^src/server/' },
  },
  {
    name: 'one-entry-point-to-the-server',
    from: { path: '^src/client/' },
    to: { path: '^src/server/', pathNot: '^src/server/index\\.ts' },
  },
  {
    name: 'sql-stays-in-the-server',
    from: { pathNot: '^src/server/' },
    to: { path: 'node_modules/(@types/)?(kysely|better-sqlite3|pg)/' },
  },
  { name: 'ink-stays-in-the-console', from: { pathNot: '^screens/' }, to: { path: 'node_modules/(ink[^/]*|react)/' } },
  {
    name: 'hono-stays-in-http',
    from: { pathNot: '^src/server/http/' },
    to: { path: 'node_modules/(hono|@hono|pino)/' },
  },
  { name: 'rules-do-no-io', from: { path: anyOf(['src/domain', 'src/i18n']) }, to: { dependencyTypes: ['core'] } },
  {
    name: 'no-cycle',
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
  },
  { name: 'no-missing-import', from: { pathNot: '^bin/' }, to: { couldNotResolve: true } },
  {
    name: 'no-undeclared-package',
    from: {},
    to: { dependencyTypes: ['npm-no-pkg', 'npm-unknown'], dependencyTypesNot: ['type-only'] },
  },
];

module.exports = {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^dist/' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
