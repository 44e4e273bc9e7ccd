import { inField } from '../../src/domain/problem.ts';
import { parseFlag } from '../../src/domain/typed-values.ts';
import { type Flag, isSameName } from './flags.ts';

/** By its name or its API field's, even in the singular, however the words are joined. A field of two flags names none. */
function flagNamed(declared: readonly Flag[], typed: string): Flag | undefined {
  const owners = declared.filter(({ field }) => field && [typed, `${typed}s`].some((name) => isSameName(field, name)));
  return (
    declared.find(({ name }) => name === typed) ??
    declared.find(({ name }) => isSameName(name, typed)) ??
    (owners.length === 1 ? owners[0] : undefined)
  );
}

/**
 * The command line with each flag under its declared name, and each switch's yes or no as `--name` or `--no-name`.
 * A 0 or a 1 after a switch is its value only once the command has its `operands`: before that it is an id.
 */
export function respelled(argv: readonly string[], declared: readonly Flag[], operands: number): string[] {
  const words: string[] = [];
  const left = [...argv];
  let missing = operands;
  for (let word = left.shift(); word !== undefined; word = left.shift()) {
    if (word === '--') return [...words, word, ...left];
    const [, name, attached] = /^--([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (name === undefined) {
      missing -= 1;
      words.push(word);
      continue;
    }
    const flag = flagNamed(declared, name);
    const negated = name.startsWith('no-') && attached === undefined ? flagNamed(declared, name.slice(3)) : undefined;
    if (!flag) words.push(negated?.negatable ? `--no-${negated.name}` : word);
    else if (flag.negatable) {
      const isNext = (missing > 0 ? /^(true|false|yes|no)$/ : /^(true|false|yes|no|0|1)$/).test(left[0] ?? '');
      const answer = attached ?? (isNext ? left.shift() : undefined);
      const isOn = answer === undefined || inField(`--${name}`, () => parseFlag(answer));
      words.push(`--${isOn ? '' : 'no-'}${flag.name}`);
    } else if (attached !== undefined) words.push(`--${flag.name}=${attached}`);
    else words.push(`--${flag.name}`, ...(flag.value ? left.splice(0, 1) : []));
  }
  return words;
}
