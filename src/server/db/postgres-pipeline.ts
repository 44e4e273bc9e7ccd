import { setImmediate as nextTurn } from 'node:timers/promises';
import type { QueryResult } from 'kysely';
import { type Request, toValue } from './postgres-batch.ts';

export type Exchange = (requests: readonly Request[]) => Promise<QueryResult<unknown>[]>;

/** Past this many values, a write is not held back: a long run of them would otherwise fill the memory. */
const MOST_HELD_VALUES = 1000;
const STATEMENTS_BEFORE_REPLANNING = 500;

/**
 * One transaction's statements, in as few round trips as their order allows. Those that are asked for together go
 * together, and one whose answer nobody needs waits for the next. After a failure, all fail with it.
 */
export class Pipeline {
  readonly #exchange: Exchange;
  #waiting: Request[] = [];
  #heldValues = 0;
  /** The round trip that will take those that wait. */
  #next: Promise<QueryResult<unknown>[]> | undefined;
  #last: Promise<unknown> = Promise.resolve();
  #statements = 0;
  #nextReplanning = STATEMENTS_BEFORE_REPLANNING;
  #hasFailed = false;

  constructor(exchange: Exchange) {
    this.#exchange = exchange;
  }

  async ask(sql: string, parameters: readonly unknown[] = []): Promise<QueryResult<unknown>> {
    const index = this.hold(sql, parameters);
    return (await this.#trip())[index] ?? { rows: [] };
  }

  async send(sql: string, parameters: readonly unknown[]): Promise<void> {
    this.hold(sql, parameters);
    if (this.#heldValues > MOST_HELD_VALUES) await this.#trip();
  }

  /** Answers its place in the next round trip. */
  hold(sql: string, parameters: readonly unknown[] = [], onAnswer?: () => void): number {
    // An import can grow a table a thousandfold, and a plan that was kept from before would scan it for every new row.
    if (++this.#statements === this.#nextReplanning) {
      this.#waiting.push({ sql: 'discard plans', values: [] });
      this.#nextReplanning *= 2;
    }
    this.#heldValues += parameters.length;
    return this.#waiting.push({ sql, values: parameters.map(toValue), onAnswer }) - 1;
  }

  /** Runs what is still waiting. It throws only a failure that had not yet happened. */
  async drain(): Promise<void> {
    if (this.#hasFailed) return;
    await (this.#waiting.length > 0 ? this.#trip() : this.#last);
  }

  #trip(): Promise<QueryResult<unknown>[]> {
    this.#next ??= this.#travel(this.#last);
    this.#last = this.#next;
    return this.#next;
  }

  async #travel(before: Promise<unknown>): Promise<QueryResult<unknown>[]> {
    await before;
    await nextTurn();
    const requests = this.#waiting;
    this.#waiting = [];
    this.#heldValues = 0;
    this.#next = undefined;
    try {
      return await this.#exchange(requests);
    } catch (error) {
      this.#hasFailed = true;
      throw error;
    }
  }
}
