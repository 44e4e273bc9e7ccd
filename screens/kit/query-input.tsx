import { Text } from 'ink';
import TextInput from 'ink-text-input';
import { type ReactNode, useRef, useState } from 'react';
import { oneLine } from '../../src/domain/plain-text.ts';
import { useApp } from '../shell/app.ts';
import { type Key, keyFor } from '../shell/keys/key-reader.ts';
import { useKeys } from '../shell/keys/use-keys.ts';
import { clamp } from './cursor.ts';
import { wordBeside } from './text-edit.ts';

const steps = { 'word-left': '\x1b[D', 'word-right': '\x1b[C', 'word-backspace': '\x7f', 'ctrl+w': '\x7f' } as const;

interface QueryInputProps {
  readonly prompt: string;
  readonly value: string;
  onChange(value: string): void;
}

/** A one-line box for a search. */
export function QueryInput({ prompt, value, onChange }: QueryInputProps): ReactNode {
  const { inkInput, keyQueue, theme } = useApp();
  const [resets, setResets] = useState(0);
  // The box keeps its caret to itself, and knows no word key.
  const afterCaret = useRef(0);
  function byWord(name: keyof typeof steps): void {
    const caret = value.length - afterCaret.current;
    const word = wordBeside(
      { before: value.slice(0, caret), after: value.slice(caret) },
      name === 'word-right' ? 'right' : 'left',
    );
    const count = steps[name] === '\x7f' ? [...word].length : word.length;
    keyQueue.substitute(Array.from({ length: count }, () => keyFor(steps[name])));
  }
  function onType(key: Key): boolean {
    if (key.name === 'left' || key.name === 'right')
      afterCaret.current = clamp(afterCaret.current + (key.name === 'left' ? 1 : -1), 0, value.length);
    if (Object.hasOwn(steps, key.name)) byWord(key.name as keyof typeof steps);
    else if (key.name === 'ctrl+u') {
      onChange('');
      afterCaret.current = 0;
      setResets(resets + 1);
    } else if (key.text !== '') inkInput.send(key.name === 'paste' ? oneLine(key.text).trim() : key.text);
    else if (['backspace', 'left', 'right'].includes(key.name)) inkInput.send(key.bytes);
    else return false;
    return true;
  }
  useKeys([], { onType });
  return (
    <Text wrap="truncate-start">
      {theme.accent(prompt)} {/* Its Backspace takes half of an emoji, so the other half goes here. */}
      <TextInput key={resets} value={value} onChange={(typed) => onChange(typed.replace(/\p{Cs}/gu, ''))} />
    </Text>
  );
}
