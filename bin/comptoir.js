#!/usr/bin/env node
// CommonJS, because starting the ES module loader would cost a short command a tenth of its time.
const { loadCommands } = require('./load-commands.js');

// A process whose work silently stalls runs out of things to wait for, and must not look like a success.
process.exitCode = 1;

process.stderr.on('error', () => undefined);

async function run(argv) {
  const { main, keepCompiledCode } = loadCommands(argv);
  const exitCode = await main(argv, { loadConsole: () => import('../dist/console/main.js') });
  if (exitCode === 0) keepCompiledCode();
  process.exitCode = exitCode;
}

run(process.argv.slice(2));
