import type { Problem } from '../../domain/problem.ts';
import type { Text } from '../../i18n/text.ts';
import type { Installation } from '../core/context.ts';
import type { Transaction } from '../db/database.ts';

/** How one piece of work ended, such as one mail. `dropped`: it had lost its point, which is no failure. */
export type Piece = {
  /** Its row, if it has one. */
  readonly id?: number;
  /** How many things it dealt with, if not one. */
  readonly count?: number;
} & ({ readonly outcome: 'done' | 'dropped' } | { readonly outcome: 'failed'; readonly problem: Problem });

/** Work that no request asks for. Any number of processes may run it at once, so it leases its rows or is safe to repeat. */
export interface Job {
  /** For the log and for scripts. */
  readonly name: string;
  readonly label: Text;
  /** How often a server looks for work. */
  readonly everySeconds: number;
  /** By default all of them, so that none waits for another's outside service. */
  readonly companiesAtOnce?: number;
  /** The companies that have work due. With `only`, the others need not be looked at. */
  due(transaction: Transaction, only?: number): Promise<number[]>;
  /** Does what is due in one company. It may be left after any piece, and the rest then stays due. */
  run(installation: Installation, companyId: number): AsyncIterable<Piece>;
}
