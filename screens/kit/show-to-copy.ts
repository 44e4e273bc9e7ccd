import { once } from 'node:events';
import { printable } from '../../src/domain/plain-text.ts';
import { consoleText } from '../../src/i18n/console/shell.ts';
import type { App } from '../shell/app.ts';

/** Writes on the terminal's normal screen, where a long command has no frame or line break to spoil a copy of it. */
export function showToCopy({ host, terminal, t }: App, words: string): Promise<void> {
  return terminal.lend(async () => {
    host.stdout.write(`\n${printable(words)}\n\n${t(consoleText.enterToReturn)} `);
    await once(host.stdin.resume(), 'data');
  });
}
