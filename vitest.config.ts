import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { inkTableAsModule, inkTableFile } from './scripts/ink-table.js';
import { withTextKeys, wordingFile } from './scripts/text-keys.js';

/** Each hash states its own cost, so these verify anywhere. The built command, which tests also run, keeps the real one. */
function withCheapHashes(source: string): string {
  const cheap = source.replace(/^const COST = .*/m, 'const COST = { N: 2 ** 8, r: 8, p: 1 };');
  if (cheap === source) throw new Error('passwords.ts no longer declares COST');
  return cheap;
}

const plugins = [
  {
    name: 'ink-table-as-module',
    enforce: 'pre',
    transform: (source, id) => (inkTableFile.test(id) ? { code: inkTableAsModule(source), map: null } : undefined),
  },
  {
    name: 'text-keys',
    enforce: 'pre',
    transform: (source, id) => (wordingFile.test(id) ? { code: withTextKeys(source, id), map: null } : undefined),
  },
  {
    name: 'cheap-hashes',
    enforce: 'pre',
    transform: (source, id) =>
      id.endsWith('/session/passwords.ts') ? { code: withCheapHashes(source), map: null } : undefined,
  },
];

const files = readdirSync(new URL('test', import.meta.url), { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.test\.tsx?$/.test(name))
  .map((name) => `test/${name}`);

/** A library keeps the timers that it first met, so whatever fakes them gets a process of its own. */
const fakingTimers = files.filter((file) =>
  readFileSync(new URL(file, import.meta.url), 'utf8').includes('useFakeTimers'),
);

const settings = {
  server: { deps: { inline: ['ink-table'] } },
  restoreMocks: true,
  unstubEnvs: true,
  testTimeout: 300_000,
  hookTimeout: 120_000,
};

export default defineConfig({
  test: {
    globalSetup: 'test/support/global-set-up.ts',
    // The default leaves a core free, which on two cores is half of them.
    maxWorkers: availableParallelism(),
    projects: [
      // These share a process, which loads and compiles the product once.
      {
        plugins,
        test: {
          ...settings,
          name: 'shared',
          isolate: false,
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: fakingTimers,
        },
      },
      { plugins, test: { ...settings, name: 'alone', include: fakingTimers } },
    ],
  },
});
