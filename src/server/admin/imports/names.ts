import { type SqlBool, sql } from 'kysely';
import { nounText } from '../../../i18n/core/nouns.ts';
import type { Context } from '../../core/context.ts';
import { find, type Lookup } from '../../core/lookup.ts';
import type { Query } from '../../core/store.ts';
import { contactsOfKind } from '../../reference/choices.ts';
import { chooseTax } from '../../reference/taxes/choose.ts';
import { type RecordTable, rulesOf } from '../../tables.ts';

/** In a request, digits alone are an id. In someone's file they are that person's own code, and never an id of ours. */
function neverById<T extends RecordTable>(table: T, key: string, query: Query<T>): Query<T> {
  if (!/^\d+$/.test(key)) return query;
  const named = (rulesOf(table).names ?? []).map((column) => sql`${sql.ref(`${table}.${column}`)} = ${key}`);
  return query.where(sql<SqlBool>`(${sql.join(named, sql` or `)})`);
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
    const among = (query: Query<T>): Query<T> => neverById(table, key, lookup.among?.(query) ?? query);
    return this.#once(`${field} ${lookup.within} ${key}`, () =>
      find(this.#context, table, key, { ...lookup, field, among }),
    );
  }

  customer(key: string): Promise<string | undefined> {
    return this.id('contacts', 'customer', key, contactsOfKind('customer'));
  }

  category(type: 'credit' | 'debit', key: string | undefined): Promise<string | undefined> {
    return this.id('categories', 'category', key, { having: { type }, noun: nounText[type], offers: (all) => all });
  }

  /** A bare number is a rate. */
  async tax(key: string | undefined): Promise<string | undefined> {
    if (key === undefined) return undefined;
    return this.#once(`tax ${key}`, () => chooseTax(this.#context, /^[\d.,]+$/.test(key) ? `${key}%` : key, 'tax'));
  }

  /** What a field takes when a row leaves it empty. */
  usual(field: string, choose: () => Promise<object>): Promise<string> {
    return this.#once(field, choose);
  }

  #once(question: string, look: () => Promise<object>): Promise<string> {
    const id = this.#ids.get(question) ?? look().then((row) => String((row as { id: number }).id));
    this.#ids.set(question, id);
    return id;
  }
}
