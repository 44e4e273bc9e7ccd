import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { inkTableAsModule, inkTableFile } from './scripts/ink-table.js';

export default defineConfig({
  plugins: [
    {
      name: 'ink-table-as-module',
      enforce: 'pre',
      transform: (source, id) => (inkTableFile.test(id) ? { code: inkTableAsModule(source), map: null } : undefined),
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
