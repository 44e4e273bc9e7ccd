import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { inkTableAsModule, inkTableFile } from './scripts/ink-table.js';
import { withTextKeys, wordingFile } from './scripts/text-keys.js';

export default defineConfig({
  plugins: [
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
  ],
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    globalSetup: 'test/support/global-set-up.ts',
    server: { deps: { inline: ['ink-table'] } },
    // The default leaves a core free, which on two cores is half of them.
    maxWorkers: availableParallelism(),
    testTimeout: 300_000,
    hookTimeout: 120_000,
  },
});
