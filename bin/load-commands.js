const { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const { join } = require('node:path');
const { Script } = require('node:vm');

const DIST = join(__dirname, '..', 'dist');
const BUNDLE = join(DIST, 'commands.cjs');
const CACHES = join(DIST, 'cache');

/**
 * Each command has a V8 code cache of its own, made by its first successful run, so it loads the code that it runs
 * and no more. V8 tells sources apart by their length alone: the name also holds the build's digest.
 */
function cachePath(source, argv) {
  const digest = source.slice('// '.length, source.indexOf('\n'));
  const words = argv.filter((word, index) => /^[a-z][a-z-]{0,30}$/.test(word) && !argv[index - 1]?.startsWith('--'));
  return join(CACHES, [digest, process.versions.node, ...words.slice(0, 2)].join('.'));
}

function readCache(path) {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

function writeCache(path, script) {
  const draft = `${path}.${process.pid}`;
  try {
    mkdirSync(CACHES, { recursive: true });
    writeFileSync(draft, '');
    writeFileSync(draft, script.createCachedData(), { flush: true });
    renameSync(draft, path);
  } catch {
    // An installation that this user cannot write to starts a little slower, and that is all.
    if (existsSync(draft)) rmSync(draft, { force: true });
  }
}

function loadCommands(argv) {
  if (!existsSync(BUNDLE)) {
    process.stderr.write('Comptoir is not built yet. Run “npm start” or “npm run build” in its folder.\n');
    process.exit(1);
  }
  // The bundle is ASCII, which is read faster as Latin-1.
  const source = readFileSync(BUNDLE, 'latin1');
  const path = cachePath(source, argv);
  const cachedData = readCache(path);
  const script = new Script(source, { filename: BUNDLE, cachedData });
  const { main } = script.runInThisContext()(createRequire(BUNDLE), BUNDLE);
  const isCached = cachedData !== undefined && !script.cachedDataRejected;
  return { main, keepCompiledCode: () => isCached || writeCache(path, script) };
}

module.exports = { loadCommands };
