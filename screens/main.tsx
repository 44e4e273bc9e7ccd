import { constants } from 'node:os';
import type { Host } from './shell/terminal.ts';
import { type ConsoleOptions, startConsole } from './start.tsx';

const signals = ['SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const SIGNAL_EXIT_BASE = 128;

async function open(path: string): Promise<void> {
  const viewer = await (await import('open')).default(path);
  // A machine with no desktop has no viewer; the console has already said where the file is.
  viewer.on('error', () => undefined);
}

/** The whole process group, as the terminal would outside raw mode, so that a launcher such as npx stops too. */
function suspend(): void {
  if (process.platform !== 'win32') process.kill(0, 'SIGTSTP');
}

/** Runs the console on this process's terminal until the user quits. */
export async function runConsole(options: ConsoleOptions): Promise<void> {
  const host: Host = {
    stdin: process.stdin,
    stdout: process.stdout,
    env: process.env,
    cwd: process.cwd(),
    open,
    suspend,
  };
  const { parts, finished } = await startConsole(options, host);
  // A crash is reported after the monitor has run, and so on the normal screen.
  process.on('uncaughtExceptionMonitor', parts.terminal.leave).on('exit', parts.terminal.leave);
  const stop = (signal: NodeJS.Signals): void => {
    // Set last of all, once the books are closed, so that whoever sent the signal sees that it was the cause.
    process.once('exit', () => {
      process.exitCode = SIGNAL_EXIT_BASE + constants.signals[signal];
    });
    parts.exit();
  };
  for (const signal of signals) process.on(signal, stop);
  // While an editor has the terminal, Ctrl-C is meant for it alone.
  const interrupt = (): unknown => host.stdin.isRaw && stop('SIGINT');
  process.on('SIGINT', interrupt);
  try {
    await finished;
  } finally {
    process
      .off('uncaughtExceptionMonitor', parts.terminal.leave)
      .off('exit', parts.terminal.leave)
      .off('SIGINT', interrupt);
    for (const signal of signals) process.off(signal, stop);
  }
}
