import { expect, test } from 'vitest';
import { newWorkspace, openConsole } from '../../support/console.ts';
import { workspaceWithAgreement } from '../../support/console-records.ts';

async function firstFound(ui, typed) {
  const screen = await ui.press(`<ctrl-k>${typed}`);
  await ui.press('<esc>');
  return /│ ▸ (.*?)( {2}|│)/.exec(screen)?.[1];
}

test('Logout is the last entry of the menu, and asks first where a form has changes', async () => {
  const workspace = await newWorkspace();
  const ui = await openConsole(workspace, { route: '/business/taxes/create' });
  expect(await ui.press('Reduced<ctrl-k>sign out<enter>')).toContain('Your changes are not saved');
  await ui.press('<enter>');
  expect(workspace.hasToken).toBe(true);
  await ui.press('<ctrl-u><esc>');
  expect(await ui.press('mG<enter>G')).toMatch(/Preferences.*\n.*▸ +Logout/);
  expect(await ui.press('<enter>')).toContain('Password');
  expect(workspace.hasToken).toBe(false);
});

test('in French, the palette finds keys and places in either language and by their other names', async () => {
  const { workspace, addInvoice } = await workspaceWithAgreement({ COMPTOIR_LANG: 'fr' });
  await addInvoice(100, { isSent: true });
  const ui = await openConsole(workspace, { route: '/income/invoices' });
  for (const [typed, found] of [
    ['remind', 'Relancer'],
    ['reload', 'Actualiser'],
    ['logout', 'Mon compte › Se déconnecter'],
    ['déconnexion', 'Mon compte › Se déconnecter'],
    ['clôture', 'Clôture mensuelle'],
    ['cloture', 'Clôture mensuelle'],
    ['clôturé', 'Contrats › Clôturé'],
    ['fin de mois', 'Clôture mensuelle'],
    ['CA3', 'Comptabilité › Déclaration de TVA'],
    ['password', 'Mon compte › Mon profil'],
    ['numérotation', 'Réglages › Factures'],
    ['feuille de temps', 'Activité (CRA)'],
    ['moyens de paiement', 'Listes › Modes de règlement'],
    ['logo', 'Réglages › Ma société'],
    ['fuseau', 'Réglages › Formats et exercice'],
    ['écrire', 'Nouveau message'],
    ['envoyés', 'Messagerie › Envoyés'],
  ])
    expect(await firstFound(ui, typed), typed).toBe(found);
  expect(await ui.go('trash')).toMatch(/▸ ?Corbeille|\[Corbeille/);
});
