import type { Call } from '../../api/core/call.ts';
import type { Area, EndpointName, EndpointsOf, Output, Parsed } from '../../api/index.ts';
import type { Mode, Transaction } from '../db/database.ts';
import type { Context, Exchange, Installation } from './context.ts';

type Work<T> = (context: Context) => Promise<T>;

/** The transactions of a handler that has slow work to do between them. Each is authenticated anew. */
export interface Steps {
  readonly call: Call;
  readonly exchange: Exchange;
  readonly installation: Installation;
  read<T>(work: Work<T>): Promise<T>;
  /** The write that the request is for. A retry under the same idempotency key gets its result, which must be JSON. */
  commit<T>(work: Work<T>): Promise<T>;
  /** Any other write: bookkeeping after the commit, or one of many that are each safe to repeat. */
  write<T>(work: Work<T>): Promise<T>;
  /** For the public calls, which have no user yet. */
  anonymously<T>(mode: Mode, work: (transaction: Transaction) => Promise<T>): Promise<T>;
}

/** Most handlers are one transaction. Mail, PDFs and password hashing are `staged`, to run outside any lock. */
export type Handler<In, Out> = ((context: Context, input: In) => Promise<Out>) | Staged<In, Out>;

export interface Staged<In, Out> {
  readonly staged: (steps: Steps, input: In) => Promise<Out>;
}

export type HandlerOf<N extends EndpointName> = Handler<Parsed<N>, Output<N>>;

/** A handler for each endpoint of an area. */
export type Handlers<A extends Area> = {
  readonly [Verb in keyof EndpointsOf<A> & string]: HandlerOf<`${A}.${Verb}` & EndpointName>;
};
