import { Writable } from 'node:stream';
import { limits } from '../../src/domain/limits.ts';
import { printable } from '../../src/domain/plain-text.ts';
import { programText } from '../../src/i18n/command-line/program.ts';
import type { Text } from '../../src/i18n/text.ts';
import type { Context } from './context.ts';
import { Exit, Reported, wrongUsage } from './failure.ts';
import type { Flag, Flags } from './flags.ts';

const INTERRUPTED = 130;

export const yesFlag: Flag = { name: 'yes', help: programText.yesHelp };
export const passwordStdinFlag: Flag = {
  name: 'password-stdin',
  field: 'password',
  help: programText.passwordStdinHelp,
};

/** One line from the terminal. Ctrl-C and Ctrl-D end the command. */
export async function ask(
  { t, streams }: Context,
  question: Text,
  echo: 'shown' | 'hidden' = 'shown',
): Promise<string> {
  const { createInterface } = await import('node:readline');
  const prompt = `${printable(t(question))} `;
  const output = echo === 'shown' ? process.stderr : new Writable({ write: (_chunk, _encoding, done) => done() });
  streams.clearProgress();
  const reader = createInterface({ input: process.stdin, output, terminal: true, historySize: 0 });
  if (echo === 'hidden') process.stderr.write(prompt);
  const answer = await new Promise<string | undefined>((resolve) => {
    reader.once('close', () => resolve(undefined)).question(prompt, resolve);
  });
  reader.close();
  if (echo === 'hidden' || answer === undefined) streams.note('');
  if (answer === undefined) throw new Reported(INTERRUPTED);
  return answer;
}

/** Returns only on a yes: `--yes`, or an answer at the terminal. */
export async function confirm(context: Context, flags: Flags, question: Text): Promise<void> {
  if (flags.has(yesFlag.name)) return;
  if (!context.streams.isInteractive) throw wrongUsage(programText.needsYes);
  if (/^(y|yes|o|oui)$/i.test((await ask(context, programText.yesOrNo({ question }))).trim())) return;
  context.note(programText.declined);
  throw new Reported(Exit.failed);
}

export async function readStdin({ streams }: Context): Promise<string> {
  const input = await streams.readInput();
  if (input === undefined) throw wrongUsage(programText.stdinTaken);
  return input;
}

/** From stdin with `--password-stdin`, else from the terminal, where a `new` one is typed twice. */
export async function readPassword(context: Context, flags: Flags, kind: 'known' | 'new' = 'known'): Promise<string> {
  if (flags.has(passwordStdinFlag.name) && !process.stdin.isTTY)
    return (await readStdin(context)).replace(/\r?\n$/, '');
  if (!context.streams.isInteractive) throw wrongUsage(programText.needsPasswordStdin);
  for (;;) {
    const password = await ask(context, programText.passwordPrompt, 'hidden');
    if (kind === 'known') return password;
    if (password.length < limits.passwordMinCharacters)
      context.note(programText.passwordTooShort({ min: limits.passwordMinCharacters }));
    else if (password === (await ask(context, programText.passwordAgain, 'hidden'))) return password;
    else context.note(programText.passwordsDiffer);
  }
}
