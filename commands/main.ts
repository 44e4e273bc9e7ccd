import { version } from '../src/version.ts';
import type { Host } from './core/context.ts';

export type { Host };

/** Runs one command line and answers its exit code, once all of its output is written. */
export async function main(argv: string[], host: Host): Promise<number> {
  if (argv[0] === '--version' || argv[0] === '-V') {
    await new Promise((resolve) => process.stdout.on('error', resolve).write(`${version}\n`, resolve));
    return 0;
  }
  const { runProgram } = await import('./program.ts');
  return runProgram(argv, host);
}
