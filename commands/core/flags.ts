import { kebabCase } from '../../src/domain/plain-text.ts';
import { inField } from '../../src/domain/problem.ts';
import type { Text } from '../../src/i18n/text.ts';

export interface Flag {
  /** Without its dashes. */
  readonly name: string;
  readonly help: Text;
  /** What the help calls its value, such as `FILE`. A flag with none is a switch. */
  readonly value?: string;
  readonly repeats?: boolean;
  /** A switch that also has `--no-…`. */
  readonly negatable?: boolean;
  /** For the help and the shell's completion. */
  readonly choices?: readonly string[];
  /** The API field whose errors are this flag's, where that is not its name in camel or snake case. */
  readonly field?: string;
}

export type FlagValue = string | readonly string[] | boolean | undefined;

/** `due-date`, `due_date` and `dueDate` are one name. */
export function isSameName(one: string, other: string): boolean {
  const bare = (name: string): string => name.replace(/[-_]/g, '').toLowerCase();
  return bare(one) === bare(other);
}

/** The flags that a command was given. */
export class Flags {
  readonly #declared: readonly Flag[];
  readonly #given: ReadonlyMap<string, FlagValue>;

  constructor(declared: readonly Flag[] = [], given: ReadonlyMap<string, FlagValue> = new Map()) {
    this.#declared = declared;
    this.#given = given;
  }

  /** Whether it was given; `--no-name` does not count. */
  has(name: string): boolean {
    return (this.#given.get(name) ?? false) !== false;
  }

  text(name: string): string | undefined {
    const value = this.#given.get(name);
    return typeof value === 'string' ? value : undefined;
  }

  list(name: string): readonly string[] {
    const value = this.#given.get(name);
    return typeof value === 'object' ? value : [];
  }

  /** True for `--name`, false for `--no-name`, undefined for neither. */
  toggle(name: string): boolean | undefined {
    const value = this.#given.get(name);
    return typeof value === 'boolean' ? value : undefined;
  }

  /** Its value through `parse`, whose refusal then names the flag. */
  parsed<T>(name: string, parse: (typed: string) => T): T | undefined {
    const typed = this.text(name);
    return typed === undefined ? undefined : inField(`--${name}`, () => parse(typed));
  }

  /** What the user calls the API's field: `services.1.salePrice` is `--service #2 sale-price`. */
  spell(path: string): string {
    const [field = '', ...rest] = path.split('.');
    const owners = this.#declared.filter((candidate) => candidate.field === field);
    // Where several flags make one field together, its indexes mean nothing to the user.
    if (owners.length > 1) return owners.flatMap(({ name }) => (this.has(name) ? `--${name}` : [])).join(', ') || path;
    const flag = owners[0] ?? this.#declared.find((candidate) => candidate.name === kebabCase(field));
    if (!flag) return path;
    const parts = rest.map((part) => (/^\d+$/.test(part) ? `#${Number(part) + 1}` : kebabCase(part)));
    return [`--${flag.name}`, ...parts].join(' ');
  }
}
