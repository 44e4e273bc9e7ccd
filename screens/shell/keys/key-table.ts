import type { EndpointName } from '../../../src/api/index.ts';
import { keyNames } from '../../../src/i18n/console/shell.ts';
import type { Text, Translate } from '../../../src/i18n/text.ts';
import { Store } from '../store.ts';
import type { Key } from './key-reader.ts';

/** One declaration gives the key its effect, its hint in the footer and its lines in the help and the palette. */
export interface Binding {
  /** Names as in `Key`: `'x'`, `'G'`, `'enter'`, `'ctrl+s'`. The first is the one in the footer. */
  readonly keys: readonly string[];
  /** How the keys are written, where the first does not stand for the others: `0-9`. */
  readonly shownAs?: string;
  readonly label: Text;
  /** Stands for the label in the footer, where room is short. */
  readonly brief?: Text | undefined;
  /** False keeps it out of the footer; `'palette'` leaves it in the palette all the same. */
  readonly hint?: boolean | 'palette';
  /** Its heading in the help. By default it moves, if it is kept out of the footer, or is the screen's own. */
  readonly group?: Text | undefined;
  /** Why it does not apply just now. The key then says so, and the footer leaves it out. */
  readonly unavailable?: Text | undefined;
  /** The call that it leads to. A user who may not make it is not offered the key, and is told why on pressing it. */
  readonly needs?: EndpointName | undefined;
  /** A failure, thrown or rejected, is shown in a dialog. */
  run(keyName: string): unknown;
}

/** The keys of one component. */
export interface Scope {
  readonly bindings: readonly Binding[];
  /** Offered the keys that no binding of this scope takes. Answers whether it took the key. */
  readonly onType?: ((key: Key) => boolean) | undefined;
  /** False while `onType` feeds no text box, so that keys typed ahead wait for the calls in hand. */
  readonly isTyping?: boolean | undefined;
  /** Gets only the keys that the rest of its layer leaves, whenever it was mounted. */
  readonly isLast?: boolean | undefined;
  /** Nothing under it gets a key. */
  readonly exclusive?: boolean | undefined;
  /** Over a text box its layer takes no letter, which may have been meant for that box. */
  readonly isQuestion?: boolean | undefined;
}

export interface Placement {
  /** 0 for the screen, and higher for each dialog over it. */
  readonly layer: number;
  /** Within a layer, the component that was mounted last comes first. */
  readonly order: number;
}

const symbols: Readonly<Record<string, string>> = {
  enter: '⏎',
  backspace: '⌫',
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  pageup: 'PgUp',
  pagedown: 'PgDn',
  f1: 'F1',
  'shift+tab': '⇧tab',
};

export function keyLabel(name: string, t: Translate): string {
  const word = keyNames[name];
  if (word) return t(word);
  return name.startsWith('ctrl+') ? `^${name.slice(5).toUpperCase()}` : (symbols[name] ?? name);
}

/** Every key that is bound at the moment. Only the top layer gets input. */
export class KeyTable {
  /** Changes when the footer has to. */
  readonly signature = new Store('');
  readonly #scopes = new Map<Placement, Scope>();
  #mounted = 0;

  nextOrder(): number {
    this.#mounted += 1;
    return this.#mounted;
  }

  set(placement: Placement, scope: Scope | undefined): void {
    if (scope) this.#scopes.set(placement, scope);
    else this.#scopes.delete(placement);
    const hints = this.reachable().map(({ keys, label, hint, unavailable }) => [keys[0], label, hint, !unavailable]);
    const signature = JSON.stringify(hints);
    if (signature !== this.signature.get()) this.signature.set(signature);
  }

  takesText(): boolean {
    return this.#live().some(({ onType, isTyping = true }) => onType && isTyping);
  }

  /** The binding for this key, unless a text box takes it first. */
  offer(key: Key): Binding | undefined {
    if (key.text !== '' && this.#interruptsTyping()) return undefined;
    for (const scope of this.#live()) {
      const binding = scope.bindings.find(({ keys }) => keys.includes(key.name));
      if (binding || scope.onType?.(key)) return binding;
    }
    return undefined;
  }

  /** The bindings that a key can reach, each with only those keys that do. */
  reachable(): Binding[] {
    const taken = new Set<string>();
    const found: Binding[] = [];
    let isTyping = this.#interruptsTyping();
    for (const scope of this.#live()) {
      for (const binding of scope.bindings) {
        const keys = binding.keys.filter((name) => !taken.has(name) && !(isTyping && name.length === 1));
        for (const name of keys) taken.add(name);
        if (keys.length > 0) found.push({ ...binding, keys });
      }
      isTyping ||= scope.onType !== undefined;
    }
    return found;
  }

  #interruptsTyping(): boolean {
    return this.#live().some(({ isQuestion }) => isQuestion) && [...this.#scopes.values()].some(({ onType }) => onType);
  }

  #live(): Scope[] {
    const sorted = [...this.#scopes].sort(
      ([a, one], [b, other]) =>
        b.layer - a.layer || Number(one.isLast ?? false) - Number(other.isLast ?? false) || b.order - a.order,
    );
    const scopes = sorted.filter(([{ layer }]) => layer === sorted[0]?.[0].layer).map(([, scope]) => scope);
    const last = scopes.findIndex((scope) => scope.exclusive);
    return last < 0 ? scopes : scopes.slice(0, last + 1);
  }
}
