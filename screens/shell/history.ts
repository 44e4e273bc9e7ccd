import { Store } from './store.ts';

const MAX_VISITS = 100;

/** The state of a form that returns to the screen that opened it, and not to its list. */
export const COMES_BACK = Symbol('comes back');

export interface Visit {
  readonly id: number;
  readonly path: string;
  readonly query: Readonly<Record<string, string>>;
  /** What the screen before handed over, beyond the route. */
  readonly state: unknown;
  /** What the screen wants back when the user returns: its cursor, its filter. */
  readonly memory: Map<string, unknown>;
}

/** The screens that were visited, the current one last. */
export class History {
  readonly current: Store<Visit>;
  #earlier: Visit[] = [];
  #count = 0;

  constructor(route: string) {
    this.current = new Store(this.#visit(route));
  }

  get previous(): Visit | undefined {
    return this.#earlier.at(-1);
  }

  push(route: string, state?: unknown): void {
    this.#earlier = [...this.#earlier, this.current.get()].slice(-MAX_VISITS);
    this.replace(route, state);
  }

  replace(route: string, state?: unknown): void {
    const visit = this.#visit(route, state);
    const { previous } = this;
    const isPrevious = previous?.path === visit.path && !route.includes('?') && state === undefined;
    if (isPrevious && this.current.get() !== previous) this.pop();
    else this.current.set(visit);
  }

  pop(): void {
    const visit = this.#earlier.pop();
    if (visit) this.current.set(visit);
  }

  restart(route: string): void {
    this.#earlier = [];
    this.replace(route);
  }

  #visit(route: string, state?: unknown): Visit {
    const [path = '', search = ''] = route.split(/\?(.*)/s);
    this.#count += 1;
    const query = Object.fromEntries(new URLSearchParams(search));
    return { id: this.#count, path: `/${path.split('/').filter(Boolean).join('/')}`, query, state, memory: new Map() };
  }
}
