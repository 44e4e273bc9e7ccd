import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KeyReader } from '../../../screens/shell/keys/key-reader.ts';

const namesOf = (...chunks) => {
  const reader = new KeyReader();
  return chunks.flatMap((chunk) => reader.read(chunk)).map(({ name, text }) => (name === 'paste' ? [text] : name));
};

test('splits a burst into its keys', () => {
  const keys = [
    'j',
    'j',
    'é',
    '🚀',
    'backspace',
    'backspace',
    'enter',
    'up',
    'word-right',
    'shift+tab',
    'ctrl+s',
    'escape',
    'q',
  ];
  expect(namesOf('jjé🚀\x7f\x7f\r\x1b[A\x1b[1;5C\x1b[Z\x13\x1b', 'q')).toEqual(keys);
});

test('a paste is one key wherever its chunks are cut', () => {
  const bytes = '200~one\rtwo\x1b[201~x';
  const cutAt = fc.integer({ min: 0, max: bytes.length });
  const isWhole = (at) => expect(namesOf(`\x1b[${bytes.slice(0, at)}`, bytes.slice(at))).toEqual([['one\ntwo'], 'x']);
  fc.assert(
    fc.property(cutAt, (at) => void isWhole(at)),
    { seed: 1 },
  );
});
