const { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const DIST = join(__dirname, '..', 'dist');

/**
 * Each command has a V8 code cache of its own, made by its first successful run, so it loads the code that it runs
 * and no more. V8 tells sources apart by their length alone: the name also holds the build's digest.
 */
function commandWords(argv) {
  const words = argv.filter((word, index) => /^[a-z][a-z-]{0,30}$/.test(word) && !argv[index - 1]?.startsWith('--'));
  return words.slice(0, 2);
}

/** The second is for an installation that this user cannot write to. */
const cacheFolders = [
  () => join(DIST, 'cache'),
  () => join(process.env.XDG_CACHE_HOME || join(require('node:os').homedir(), '.cache'), 'comptoir', 'code'),
];

/** Where no folder will do, a command starts a little slower, and that is all. */
function inFirstFolder(work) {
  for (const folder of cacheFolders) {
    try {
      return work(folder());
    } catch {}
  }
  return undefined;
}

function writeCache(folder, digest, name, script) {
  const draft = join(folder, `${name}.${process.pid}`);
  mkdirSync(folder, { recursive: true });
  try {
    writeFileSync(draft, '');
    writeFileSync(draft, script.createCachedData(), { flush: true });
    renameSync(draft, join(folder, name));
  } finally {
    rmSync(draft, { force: true });
  }
  for (const other of readdirSync(folder)) if (!other.startsWith(digest)) rmSync(join(folder, other), { force: true });
}

/** A bundle's exports, and what keeps the code that they have compiled by then. */
function loadScript(file, words) {
  const path = join(DIST, file);
  if (!existsSync(path)) {
    process.stderr.write('Comptoir is not built yet. Run “npm start” or “npm run build” in its folder.\n');
    process.exit(1);
  }
  // The bundle is ASCII, which is read faster as Latin-1.
  const source = readFileSync(path, 'latin1');
  const digest = source.slice('// '.length, source.indexOf('\n'));
  const name = [digest, process.versions.node, ...words].join('.');
  const cachedData = inFirstFolder((folder) => readFileSync(join(folder, name)));
  const script = new Script(source, { filename: path, cachedData });
  const exported = script.runInThisContext()(require, path);
  const isCached = cachedData !== undefined && !script.cachedDataRejected;
  const keepCompiledCode = () => isCached || inFirstFolder((folder) => writeCache(folder, digest, name, script));
  return { ...exported, keepCompiledCode };
}

module.exports = {
  loadCommands: (argv) => loadScript('commands.cjs', commandWords(argv)),
  loadConsole: () => loadScript('console.cjs', ['ink_screens']),
};
