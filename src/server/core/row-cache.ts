interface Identified {
  readonly id: number;
}

/**
 * The rows of one table that a transaction has seen. Ids that are asked for in the same tick are fetched by one
 * query, so a page of records can look its references up one by one and still cost a query per table.
 */
export class RowCache {
  readonly #fetch: (ids: readonly number[]) => Promise<readonly Identified[]>;
  readonly #rows = new Map<number, Identified>();
  #batch: { readonly ids: Set<number>; readonly fetched: Promise<void> } | undefined;

  constructor(fetch: (ids: readonly number[]) => Promise<readonly Identified[]>) {
    this.#fetch = fetch;
  }

  /** Once this is done, `peek` has the row, if there is one. */
  fetch(id: number): Promise<void> {
    this.#batch ??= this.#startBatch();
    this.#batch.ids.add(id);
    return this.#batch.fetched;
  }

  peek(id: number): Identified | undefined {
    return this.#rows.get(id);
  }

  set(row: Identified): void {
    this.#rows.set(row.id, row);
  }

  delete(id: number): void {
    this.#rows.delete(id);
  }

  #startBatch(): { ids: Set<number>; fetched: Promise<void> } {
    const ids = new Set<number>();
    const endOfTick = new Promise<void>((resolve) => queueMicrotask(() => process.nextTick(resolve)));
    const fetched = endOfTick.then(async () => {
      this.#batch = undefined;
      for (const row of await this.#fetch([...ids])) this.set(row);
    });
    return { ids, fetched };
  }
}
