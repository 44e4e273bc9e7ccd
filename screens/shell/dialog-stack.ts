import type { ReactNode } from 'react';
import { Store } from './store.ts';

export interface OpenDialog {
  readonly id: number;
  readonly node: ReactNode;
}

export type Close<T> = (answer?: T) => void;

/** The dialogs that are open, the top one last. */
export class DialogStack {
  readonly shown = new Store<readonly OpenDialog[]>([]);
  #count = 0;

  /** A place in the stack for a dialog that may open later, and must then stay under any that opened meanwhile. */
  reserve(): number {
    this.#count += 1;
    return this.#count;
  }

  /** Shows a dialog until it closes itself, with its answer or with none. */
  open<T>(draw: (close: Close<T>) => ReactNode, id = this.reserve()): Promise<T | undefined> {
    return new Promise((resolve) => {
      const node = draw((answer) => {
        this.shown.set(this.shown.get().filter((dialog) => dialog.id !== id));
        resolve(answer);
      });
      const dialogs = [...this.shown.get(), { id, node }];
      this.shown.set(dialogs.sort((a, b) => a.id - b.id));
    });
  }
}
