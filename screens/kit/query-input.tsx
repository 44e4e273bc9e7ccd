import { Text } from 'ink';
import TextInput from 'ink-text-input';
import { type ReactNode, useState } from 'react';
import { oneLine } from '../../src/domain/plain-text.ts';
import { useApp } from '../shell/app.ts';
import type { Key } from '../shell/keys/key-reader.ts';
import { useKeys } from '../shell/keys/use-keys.ts';

interface QueryInputProps {
  readonly prompt: string;
  readonly value: string;
  onChange(value: string): void;
}

/** A one-line box for a search. */
export function QueryInput({ prompt, value, onChange }: QueryInputProps): ReactNode {
  const { inkInput, theme } = useApp();
  const [resets, setResets] = useState(0);
  function onType(key: Key): boolean {
    if (key.name === 'ctrl+u') {
      onChange('');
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
