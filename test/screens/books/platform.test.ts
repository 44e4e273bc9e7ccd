import { expect, test } from 'vitest';
import { newWorkspace, openConsole } from '../../support/console.ts';
import { dataEngineer, legalDetails, lumen } from '../../support/firm.ts';
import { CLIENT, startPlatform, statusXml } from '../../support/stand-in-platform.ts';

test('a platform is connected and tested, and its refusal shows on the invoice with the next step', async () => {
  const platform = await startPlatform();
  const workspace = await newWorkspace();
  const { call } = workspace.client;
  const town = { postalCode: '59000', city: 'Lille' };
  await call('settings.updateCompanyInfo', { ...legalDetails, ...town });
  await call('contacts.create', { ...lumen, ...town, country: 'FR' });
  const dates = { start: '2026-11-01', end: '2026-12-31' };
  await call('agreements.create', { customer: 'lumen', inHouse: true, status: 1, ...dates, services: [dataEngineer] });
  await call('invoices.create', {
    customer: 'lumen',
    services: [{ name: 'Audit', quantity: 1, price: 100, tax: '20%' }],
  });

  const settings = await openConsole(workspace, { route: '/settings/platform' });
  expect(settings.screen()).toContain('No platform is connected');
  const { flowUrl, tokenUrl } = platform.settings;
  const saved = await settings.press(`e${[flowUrl, tokenUrl, CLIENT.clientId, CLIENT.secret].join('<tab>')}<ctrl-s>`);
  expect(saved).toContain(flowUrl);
  expect(saved).not.toContain(CLIENT.secret);
  expect(await settings.press('t')).toContain('The platform answers');

  const view = await openConsole(workspace, { route: '/income/invoice/1/view' });
  expect(await view.press('Ty')).toContain('Platform · Transmitted');
  platform.receiveStatus(
    statusXml({ number: 'INV-00001', date: '2026-12-01', siren: legalDetails.siren, code: 210, reason: 'DOUBLON' }),
  );
  expect(await settings.press('<enter>S')).toMatch(/INV-00001 · Refused: Received twice \(DOUBLON\)/);
  const again = await openConsole(workspace, { route: '/income/invoice/1/view' });
  expect(again.screen()).toMatch(/REFUSED[\s\S]*Platform · Refused: Received twice \(DOUBLON\)\. Cancel it/);
});
