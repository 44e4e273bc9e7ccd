import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { limits } from '../../src/domain/limits.ts';

/** A list's tab, filters and sort, as the query string of its route. */
const view = z.string();

const listHabits = z.object({
  last: z.optional(view),
  views: z.optional(z.array(z.object({ name: z.string(), view }))),
  /** The columns that were turned on or off, by key. */
  columns: z.optional(z.record(z.string(), z.boolean())),
});

const recent = z.object({ route: z.string(), noun: z.string(), name: z.string() });
const kept = z.object({ lists: z.record(z.string(), listHabits), recent: z.array(recent) });

export type ListHabits = z.output<typeof listHabits>;
export type Recent = z.output<typeof recent>;
type Kept = z.output<typeof kept>;

/**
 * What the console remembers of one user between runs, in a file of the profile. It is read again before each change,
 * so that two consoles add to it.
 */
export class Habits {
  readonly #path: string;
  #kept: Kept | undefined;

  constructor(folder: string, user = 'nobody') {
    this.#path = join(folder, 'console', `${encodeURIComponent(user)}.json`);
  }

  /** The latest first. */
  get recent(): readonly Recent[] {
    return this.#current().recent;
  }

  ofList(noun: string): ListHabits {
    return this.#current().lists[noun] ?? {};
  }

  /** Answers whether it is on disk. If not, it lasts for this run. */
  changeList(noun: string, changes: ListHabits): boolean {
    const { lists, recent } = this.#read() ?? this.#current();
    return this.#write({ lists: { ...lists, [noun]: { ...lists[noun], ...changes } }, recent });
  }

  visit(record: Recent): void {
    const { lists, recent } = this.#read() ?? this.#current();
    const others = recent.filter(({ route }) => route !== record.route);
    this.#write({ lists, recent: [record, ...others].slice(0, limits.recentRecords) });
  }

  #current(): Kept {
    this.#kept ??= this.#read() ?? { lists: {}, recent: [] };
    return this.#kept;
  }

  /** A file that is missing or damaged is no reason to keep anyone from their books. */
  #read(): Kept | undefined {
    try {
      return kept.parse(JSON.parse(readFileSync(this.#path, 'utf8')));
    } catch {
      return undefined;
    }
  }

  #write(habits: Kept): boolean {
    this.#kept = habits;
    const draft = `${this.#path}.${process.pid}`;
    try {
      mkdirSync(dirname(this.#path), { recursive: true, mode: 0o700 });
      writeFileSync(draft, JSON.stringify(habits), { mode: 0o600 });
      renameSync(draft, this.#path);
      return true;
    } catch {
      return false;
    }
  }
}
