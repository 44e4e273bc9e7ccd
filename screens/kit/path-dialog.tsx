import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { type ReactNode, useState } from 'react';
import { expandHome } from '../../src/client/files.ts';
import { oneLine } from '../../src/domain/plain-text.ts';
import { consoleText } from '../../src/i18n/console/shell.ts';
import type { Text } from '../../src/i18n/text.ts';
import { type App, useApp } from '../shell/app.ts';
import type { Close } from '../shell/dialog-stack.ts';
import { useKeys } from '../shell/keys/use-keys.ts';
import { windowAround } from './cursor.ts';
import { Dialog, useDialogWidth } from './dialog.tsx';
import { Lines } from './lines.tsx';
import { applyKey, drawEdit, editOf } from './text-edit.ts';

const HEIGHT = 10;

export interface PathQuestion {
  readonly title: Text;
  readonly hint?: Text;
  readonly initial?: string;
  /** Completion offers folders, and files that end so. By default, every file. */
  readonly extensions?: readonly string[];
}

/** Also takes a path as a terminal pastes a file that is dropped on it: quoted, or with its spaces escaped. */
function absolute(typed: string, cwd: string): string {
  const bare = typed
    .trim()
    .replace(/^(['"])(.*)\1$/, '$2')
    .replaceAll('\\ ', ' ');
  return resolve(cwd, expandHome(bare));
}

function namesIn(folder: string, start: string, extensions: PathQuestion['extensions']): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => name.startsWith(start) && (start !== '' || !name.startsWith('.')))
      .map((entry) => (entry.isDirectory() ? `${entry.name}/` : entry.name))
      .filter(
        (name) => name.endsWith('/') || (extensions?.some((end) => name.toLowerCase().endsWith(`.${end}`)) ?? true),
      )
      .sort();
  } catch {
    // Half a path names no folder yet.
    return [];
  }
}

function commonStart([first = '', ...others]: readonly string[]): string {
  let start = first;
  while (!others.every((name) => name.startsWith(start))) start = start.slice(0, -1);
  return start;
}

function PathDialog({
  title,
  hint,
  initial = '',
  extensions,
  close,
}: PathQuestion & { close: Close<string> }): ReactNode {
  const { host, t, theme } = useApp();
  const width = useDialogWidth(70);
  const [edit, setEdit] = useState(editOf(initial));
  const [cursor, setCursor] = useState(-1);
  const typed = edit.before + edit.after;
  const folder = typed.slice(0, typed.lastIndexOf('/') + 1);
  const names = namesIn(absolute(folder, host.cwd), typed.slice(folder.length), extensions);
  const lit = names[cursor];

  function complete(): void {
    if (names.length > 0) setEdit(editOf(folder + (lit ?? commonStart(names))));
    setCursor(-1);
  }
  function accept(): void {
    if (lit?.endsWith('/')) complete();
    else if (lit || typed.trim()) close(absolute(lit ? folder + lit : typed, host.cwd));
  }
  useKeys(
    [
      { keys: ['enter'], label: consoleText.choose, run: accept },
      { keys: ['tab'], label: consoleText.complete, run: complete },
      {
        keys: ['down'],
        label: consoleText.down,
        hint: false,
        run: () => setCursor(Math.min(cursor + 1, names.length - 1)),
      },
      { keys: ['up'], label: consoleText.up, hint: false, run: () => setCursor(Math.max(cursor - 1, -1)) },
    ],
    {
      onType: (key) => {
        const edited = applyKey(edit, key);
        if (edited) setEdit(edited);
        setCursor(-1);
        return edited !== undefined;
      },
    },
  );

  const shown = { before: oneLine(edit.before), after: oneLine(edit.after) };
  const head = [...drawEdit(shown, width, theme).lines.slice(-3), theme.muted(hint ? t(hint) : '')];
  const offers = names.map((name) => (name === lit ? theme.selected(`▸ ${oneLine(name)}`) : `  ${oneLine(name)}`));
  return (
    <Dialog title={title} width={width} height={HEIGHT} onCancel={() => close()}>
      <Lines lines={[...head, ...windowAround(offers, cursor, HEIGHT - head.length)]} />
    </Dialog>
  );
}

/** Asks for a path, with completion, and answers it in full. */
export function askPath(app: App, question: PathQuestion): Promise<string | undefined> {
  return app.dialogs.open<string>((close) => <PathDialog {...question} close={close} />);
}
