import type { Engine } from '../database.ts';
import { type Clause, named, nameOf, type Part, partOf, spellPart, wordsOf } from './definition.ts';
import { spelled } from './spelling.ts';

/** One change to a table, in the form that each engine needs. */
export interface Change {
  /** For PostgreSQL's ALTER TABLE. */
  readonly clause: string;
  /** Does the same to the definition from which SQLite's table is made anew. */
  applyTo(parts: readonly Part[]): Part[];
}

const namesIn = (parts: readonly Part[]): string[] =>
  parts.flatMap(({ clauses }) => clauses.flatMap((clause) => nameOf(clause) ?? []));

function addition(table: string, words: readonly string[]): Change {
  const part = named(table, partOf(words));
  if (!part.column && namesIn([part]).length === 0)
    throw new Error(`Name this with “add constraint ${table}_NAME”: ${spellPart(part)}`);
  return {
    clause: `add ${spellPart(part)}`,
    applyTo: (parts) => {
      // SQLite would take two constraints of one name.
      const taken = namesIn([part]).find((name) => namesIn(parts).includes(name));
      if (taken) throw new Error(`${table} already has a constraint ${taken}`);
      const all = [...parts, part];
      return [...all.filter(({ column }) => column), ...all.filter(({ column }) => !column)];
    },
  };
}

function withoutConstraint(table: string, parts: readonly Part[], name: string): Part[] {
  const names = namesIn(parts);
  if (!names.includes(name)) throw new Error(`${table} has no constraint ${name}, only ${names.join(', ')}`);
  return parts
    .map((part) => ({ ...part, clauses: part.clauses.filter((clause) => nameOf(clause) !== name) }))
    .filter(({ clauses }) => clauses.length > 0);
}

function withColumn(table: string, parts: readonly Part[], name: string, edit: (part: Part) => Part[]): Part[] {
  if (!parts.some(({ column }) => column === name)) throw new Error(`${table} has no column ${name}`);
  return parts.flatMap((part) => (part.column === name ? edit(part) : part));
}

/** `setting` is a `not null` or a default. */
function altered(part: Part, verb: string | undefined, setting: Clause): Part {
  const others = part.clauses.filter(([keyword]) => keyword !== setting[0]);
  return { ...part, clauses: verb === 'set' ? [...others, setting] : others };
}

export function changeOf(table: string, written: string, engine: Engine): Change {
  const words = wordsOf(spelled(written, engine));
  const clause = words.join(' ');
  const name = words[2] ?? '';
  if (words[0] === 'add' && !words.includes(',')) return addition(table, words.slice(words[1] === 'column' ? 2 : 1));
  if (/^drop constraint \w+$/.test(clause))
    return { clause, applyTo: (parts) => withoutConstraint(table, parts, name) };
  if (/^drop column \w+$/.test(clause)) return { clause, applyTo: (parts) => withColumn(table, parts, name, () => []) };
  if (/^alter column \w+ (set not null|drop not null|set default .+|drop default)$/s.test(clause)) {
    const edit = (part: Part): Part[] => [altered(part, words[3], words.slice(4))];
    return { clause, applyTo: (parts) => withColumn(table, parts, name, edit) };
  }
  throw new Error(`rebuildTable cannot make this change to ${table}: ${written}`);
}
