import { expect, test, vi } from 'vitest';
import { KeyTable } from '../../../screens/shell/keys/key-table.ts';
import { loadAllResources } from '../../../src/resources/index.ts';
import { emptyWorkspace, openConsole } from '../../support/console.ts';
import { workspaceWithAgreement } from '../../support/console-records.ts';

/** These do the list's own job in their own way. */
const replaced = { '/settings/emailtemplates': ['e'], '/settings/companies': ['v'] };

test('no list binds one key to two things', async () => {
  const { workspace, addInvoice } = await workspaceWithAgreement();
  await addInvoice(100);
  const set = vi.spyOn(KeyTable.prototype, 'set');
  const ui = await openConsole(workspace);
  for (const { route } of await loadAllResources()) {
    set.mockClear();
    await ui.press('<ctrl-k>');
    await ui.paste(route);
    await ui.press('<enter>');
    const [, scope] = set.mock.calls.findLast(([, found]) => found?.bindings.some(({ keys }) => keys[0] === '/'));
    const keys = scope.bindings.flatMap((binding) => binding.keys);
    const twice = keys.filter((key, index) => keys.indexOf(key) !== index);
    expect(twice, route).toEqual(replaced[route] ?? []);
  }
  set.mockRestore();
});

test('at 80 × 24 in French, the invoices keep their daily keys in the footer and every key in the help', async () => {
  const { workspace, addInvoice } = await workspaceWithAgreement({ COMPTOIR_LANG: 'fr' });
  await addInvoice(100);
  const ui = await openConsole(workspace, { route: '/income/invoices' });
  for (const hint of ['f Filtrer', 's Trier', 'tab Statut', 'e Modifier', 'i Marquer envoyée', 'x PDF', 'E Envoyer'])
    expect(ui.screen()).toContain(hint);
  const help = (await ui.press('?')) + (await ui.press('<down><down><down><down>'));
  for (const line of [/F +Facture électronique/, /M +Exporter l’exemplaire envoyé/, /espace +Cocher/, /échap Fermer/])
    expect(help).toMatch(line);
});

test('at 80 × 24 in French, the reconciliation explains all its keys at once, and offers its search', async () => {
  const workspace = emptyWorkspace({ COMPTOIR_LANG: 'fr' });
  await workspace.setUpSample({});
  const ui = await openConsole(workspace, { route: '/banking/reconcile' });
  expect(ui.screen()).toContain('/ Chercher');
  expect(await ui.press('?')).toMatch(/e +Saisir en dépense[\s\S]*Dernière ligne/);
  expect(await ui.press('?a')).toMatch(/│ +Tous les comptes/);
});
