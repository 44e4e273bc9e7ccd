/**
 * The records that were there before an import, by what a row would recognise them by. Each answers for one row only,
 * so two identical rows stay two, and importing them again finds both.
 */
export class Known {
  readonly #ids = new Map<string, number[]>();
  readonly #claimed = new Set<number>();

  add(id: number, identity: string): void {
    const alike = this.#ids.get(identity);
    if (alike) alike.push(id);
    else this.#ids.set(identity, [id]);
  }

  /** Whether a record has this identity, and no other row has claimed it. */
  claim(identity: string): boolean {
    const alike = this.#ids.get(identity) ?? [];
    for (let id = alike.pop(); id !== undefined; id = alike.pop()) {
      if (this.#claimed.has(id)) continue;
      this.#claimed.add(id);
      return true;
    }
    return false;
  }
}
