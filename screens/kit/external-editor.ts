import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { printable } from '../../src/domain/plain-text.ts';
import { invalid } from '../../src/domain/problem.ts';
import { fileText } from '../../src/i18n/console/files.ts';
import type { App } from '../shell/app.ts';

/** Lets the user change `words` in `$EDITOR`. */
export async function editOutside(app: App, words: string): Promise<string> {
  const { env } = app.host;
  const editor = env.VISUAL || env.EDITOR || (process.platform === 'win32' ? 'notepad' : 'vi');
  const folder = mkdtempSync(join(tmpdir(), 'comptoir-'));
  const path = join(folder, 'text.md');
  try {
    writeFileSync(path, words);
    // Through the shell, because the variable may hold arguments, as in `code --wait`.
    const run = () => once(spawn(`${editor} "${path}"`, { shell: true, stdio: 'inherit', env }), 'exit');
    const [exitCode] = await app.keyQueue.hold(app.terminal.lend(run));
    if (exitCode !== 0) throw invalid(fileText.editorFailed({ editor }));
    return printable(readFileSync(path, 'utf8')).trimEnd();
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
