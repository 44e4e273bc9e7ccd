import { type ReactNode, useState } from 'react';
import { listText } from '../../../src/i18n/console/list.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import { QueryInput } from '../query-input.tsx';

const MIN_CHARACTERS = 4;

interface SearchBoxProps {
  readonly query: string;
  /** Otherwise it waits for four characters, or Enter. */
  readonly isInstant: boolean;
  onSearch(query: string): void;
  onClose(): void;
}

export function SearchBox({ query, isInstant, onSearch, onClose }: SearchBoxProps): ReactNode {
  const [typed, setTyped] = useState(query);
  const search = (words: string): void => {
    if (words.trim() !== query) onSearch(words.trim());
  };
  const finish = (words: string) => () => {
    search(words);
    onClose();
  };
  useKeys(
    [
      { keys: ['enter', 'down', 'up', 'tab'], label: listText.search, run: finish(typed) },
      { keys: ['escape'], label: listText.clear, run: finish('') },
    ],
    { exclusive: true },
  );
  function change(words: string): void {
    setTyped(words);
    if (isInstant || words === '' || words.length >= MIN_CHARACTERS) search(words);
  }
  return <QueryInput prompt=" /" value={typed} onChange={change} />;
}
