const MOST_REMEMBERED = 100;

/** An insert or an update changes only the table that it names. A delete can cascade. */
const ONE_TABLE_WRITE = /^(?:insert into|update) "(\w+)"/;

type Rows = Promise<readonly unknown[]>;

/** The answers to a transaction's latest reads, so that rules which each need the same rows cost one statement. */
export class Recollection {
  readonly #tables = new Map<string, Map<string, Rows>>();
  #count = 0;

  recall(table: string, key: string, read: () => Rows): Rows {
    const known = this.#tables.get(table)?.get(key);
    if (known) return known;
    if (this.#count >= MOST_REMEMBERED) this.#forgetAll();
    const rows = read();
    this.#tables.set(table, (this.#tables.get(table) ?? new Map<string, Rows>()).set(key, rows));
    this.#count += 1;
    return rows;
  }

  /** It must hear of every statement of the transaction, before that runs. */
  hear(sql: string): void {
    if (this.#count === 0 || sql.startsWith('select ')) return;
    const table = ONE_TABLE_WRITE.exec(sql)?.[1];
    if (table) this.#tables.delete(table);
    else this.#forgetAll();
  }

  #forgetAll(): void {
    this.#tables.clear();
    this.#count = 0;
  }
}
