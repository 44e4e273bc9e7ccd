#!/usr/bin/env node
// CommonJS, because starting the ES module loader would cost a short command a tenth of its time.

// A process whose work silently stalls runs out of things to wait for, and must not look like a success.
process.exitCode = 1;

process.stderr.on('error', () => undefined);

async function run(argv) {
  const { loadCommands, loadConsole } = require('./load-bundles.js');
  const commands = loadCommands(argv);
  let screens;
  const exitCode = await commands.main(argv, {
    loadConsole() {
      screens = loadConsole();
      return screens.load();
    },
  });
  if (exitCode === 0) for (const bundle of [commands, screens]) bundle?.keepCompiledCode();
  process.exitCode = exitCode;
}

function printVersion() {
  process.stdout.on('error', () => undefined).write(`${require('../package.json').version}\n`);
  process.exitCode = 0;
}

if (['--version', '-V'].includes(process.argv[2])) printVersion();
else run(process.argv.slice(2));
