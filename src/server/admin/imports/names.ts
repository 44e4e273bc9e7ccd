import { type SqlBool, sql } from 'kysely';
import { fold, oneLine } from '../../../domain/plain-text.ts';
import { invalidField, isProblem } from '../../../domain/problem.ts';
import { importRuleText } from '../../../i18n/admin/import-rules.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import type { Context } from '../../core/context.ts';
import { type Ambiguity, find, type Lookup } from '../../core/lookup.ts';
import type { Query } from '../../core/store.ts';
import { chooseCurrency, contactsOfKind } from '../../reference/choices.ts';
import { chooseTax } from '../../reference/taxes/choose.ts';
import { labelOf, type RecordTable, rulesOf } from '../../tables.ts';

/** In a request, digits alone are an id. In someone's file they are that person's own code, and never an id of ours. */
function neverById<T extends RecordTable>(table: T, key: string, query: Query<T>): Query<T> {
  if (!/^\d+$/.test(key)) return query;
  const named = (rulesOf(table).names ?? []).map((column) => sql`${sql.ref(`${table}.${column}`)} = ${key}`);
  return query.where(sql<SqlBool>`(${sql.join(named, sql` or `)})`);
}

function idIn(key: string): string | undefined {
  return /^#(\d{1,15})$/.exec(key)?.[1];
}

/** A request tells namesakes apart by their ids. A file does so by a name that is their own, or by `#` and the id. */
function adviseForFile(error: unknown): never {
  if (!isProblem(error) || !('among' in error)) throw error;
  const { table, key, rows } = error.among as Ambiguity;
  const [column = 'id'] = rulesOf(table).names ?? [];
  const own = rows.map((row) => String((row as Readonly<Record<string, unknown>>)[column]));
  const areDistinct =
    column !== 'id' && new Set(own.map(fold)).size === rows.length && !own.some((name) => fold(name) === fold(key));
  const choices = rows.map((row, index) =>
    oneLine(`${areDistinct ? own[index] : `#${row.id}`} (${labelOf(table, row)})`),
  );
  const [field = ''] = Object.keys(error.errors ?? {});
  throw invalidField(field, importRuleText.ambiguous({ key: oneLine(key), choices: choices.join(', ') }));
}

/** Turns what a file calls a record into the id that a request takes. Each name is looked up once. */
export class Names {
  readonly #context: Context;
  readonly #ids = new Map<string, Promise<string>>();

  constructor(context: Context) {
    this.#context = context;
  }

  /** `within` tells apart the look-ups of one field that are narrowed in different ways. */
  async id<T extends RecordTable>(
    table: T,
    field: string,
    key: string | undefined,
    lookup: Lookup<T> & { readonly within?: string } = {},
  ): Promise<string | undefined> {
    if (key === undefined) return undefined;
    return this.#once(`${field} ${lookup.within} ${key}`, () => {
      const name = idIn(key) ?? key;
      const among = (query: Query<T>): Query<T> => neverById(table, key, lookup.among?.(query) ?? query);
      const look = (spelled: string): Promise<object> =>
        find(this.#context, table, spelled, { ...lookup, field, among });
      const spaced = name.replace(/\s+/g, ' ');
      return spaced === name ? look(name) : look(name).catch(() => look(spaced));
    });
  }

  customer(key: string): Promise<string | undefined> {
    return this.id('contacts', 'customer', key, contactsOfKind('customer'));
  }

  category(type: 'credit' | 'debit', key: string | undefined, field = 'category'): Promise<string | undefined> {
    return this.id('categories', field, key, {
      having: { type },
      within: type,
      noun: nounText[type],
      offers: (all) => all,
    });
  }

  /** The default one for an empty cell. */
  async currency(key: string | undefined): Promise<string> {
    return (
      (await this.id('currencies', 'currency', key)) ??
      this.usual('currency', () => chooseCurrency(this.#context, undefined))
    );
  }

  /** A bare number is a rate. */
  async tax(key: string | undefined, field = 'tax'): Promise<string | undefined> {
    if (key === undefined) return undefined;
    const name = idIn(key) ?? (/^[\d.,]+$/.test(key) ? `${key}%` : key);
    return this.#once(`${field} ${key}`, () => chooseTax(this.#context, name, field));
  }

  /** What a field takes when a row leaves it empty. */
  usual(field: string, choose: () => Promise<object>): Promise<string> {
    return this.#once(field, choose);
  }

  #once(question: string, look: () => Promise<object>): Promise<string> {
    const id = this.#ids.get(question) ?? look().then((row) => String((row as { id: number }).id), adviseForFile);
    this.#ids.set(question, id);
    return id;
  }
}
