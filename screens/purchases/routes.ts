import type { BillRow } from '../../src/api/areas/purchases/bills.ts';
import { billRuleText, billText } from '../../src/i18n/purchases/bills.ts';
import { runText } from '../../src/i18n/purchases/runs.ts';
import { openFile } from '../kit/files.ts';
import type { Override } from '../shell/route.ts';
import { importKey } from './import-key.ts';

const bills: Override<BillRow> = {
  noun: 'bill',
  keys: ({ app, resource }) => [importKey(app, resource, (id) => app.justMade.set({ noun: resource.noun, id }))],
  rowKeys: (app, row) => [
    {
      keys: ['O'],
      label: billText.openOriginal,
      hint: 'palette',
      needs: 'bills.export',
      unavailable: row?.attachment ? undefined : billRuleText.noFile({ number: row?.number ?? '' }),
      run: async () => row && openFile(app, await app.client.call('bills.export', { id: row.id })),
    },
  ],
};

const runs: Override = {
  noun: 'payment-run',
  keys: ({ app }) => [
    {
      keys: ['n'],
      label: runText.labels.create,
      needs: 'paymentRuns.create',
      run: async () => (await app.keyQueue.hold(import('./create-run.ts'))).createRun(app),
    },
  ],
};

export const overrides: readonly Override[] = [bills, runs];
