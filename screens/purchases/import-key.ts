import { billText } from '../../src/i18n/purchases/bills.ts';
import type { Resource } from '../../src/resources/core/resource.ts';
import type { App } from '../shell/app.ts';
import type { Binding } from '../shell/keys/key-table.ts';

export function importKey(app: App, bills: Resource, show?: (id: number) => void): Binding {
  return {
    keys: ['I'],
    label: billText.import,
    brief: billText.importBrief,
    needs: 'bills.import',
    run: async () => (await app.keyQueue.hold(import('./import-bills.ts'))).importBills(app, bills, show),
  };
}
