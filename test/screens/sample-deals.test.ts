import { expect, test } from 'vitest';
import { emptyWorkspace, openConsole } from '../support/console.ts';

test('the sample company’s deals read whole in French, on 80 columns', async () => {
  const workspace = emptyWorkspace({ COMPTOIR_LANG: 'fr' });
  await workspace.setUpSample({});
  const ui = await openConsole(workspace, { route: '/month-end', columns: 80, rows: 40 });
  expect(ui.screen()).toMatch(/‹ novembre 2026 › +Manquant 1 +À valider 1 +À facturer 4/);

  const team = await ui.visit('/business/agreements/9/view');
  expect(team).toContain('Heures supplémentaires');
  expect(team).not.toContain('Valable');
  expect(await ui.visit('/business/agreements/10/view')).toContain('Délai de paiement 30 jours');
  expect(await ui.visit('/business/agreements/13/view')).toContain('Six mois de plus');
  expect(await ui.visit('/business/agreements/12/view')).not.toContain('Reste à facturer');
  expect(await ui.press('i')).toContain('AGR-00012 est un devis refusé');

  await workspace.client.call('month.bill', { month: '2026-11', customer: 'ondine' });
  await ui.visit('/income/invoice/46/view');
  expect(await ui.press('jjjjjjj')).toMatch(/TS-00044, TS-00045[\s\S]*Heures supplémentaires +12 h/);
});
