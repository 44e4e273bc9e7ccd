import { expect, test } from 'vitest';
import { dataEngineer, lumen, openFirm } from '../../support/firm.ts';
import { startSmtp } from '../../support/smtp.ts';
import { textOf } from '../../templates/pdf/read-pdf.ts';

const named = (company, roleName = 'ROLE_CUSTOMER') => ({ roleName, company });
const strictly = (firm, strict_contacts) => firm.call('settings.updateContactRules', { strict_contacts });
const file = (...rows) => ({ kind: 'customer', file: { name: 'file.csv', bytes: Buffer.from(rows.join('\n')) } });

test('a contact needs its details, until the setting is turned off', async () => {
  const firm = await openFirm();
  const missing = async (input) => Object.keys((await firm.refusal('contacts.create', input)).errors);
  const details = ['username', 'firstname', 'lastname', 'email', 'address', 'registration'];
  expect(await missing(named('Éole'))).toEqual(details);
  expect(await missing(named('Éole', 'ROLE_VENDOR'))).toEqual([...details, 'phone', 'website']);
  await firm.call('contacts.create', lumen);
  expect((await firm.refusal('contacts.update', { id: 'lumen', email: '' })).errors).toEqual({ email: 'is required' });

  await strictly(firm, false);
  expect(await missing(named(''))).toEqual(['company']);
  const made = [];
  for (const input of [named('Éole'), named('Eole'), named('Éole', 'ROLE_VENDOR')])
    made.push(await firm.call('contacts.create', input));
  expect(made.map(({ username }) => username)).toEqual(['eole', 'eole-2', 'eole']);
  expect(await firm.call('contacts.update', { id: 'lumen', email: '' })).toMatchObject({ email: '' });

  await strictly(firm, true);
  expect(await firm.call('contacts.update', { ...made[2], city: 'Lille' })).toMatchObject({ city: 'Lille', phone: '' });
  expect((await firm.server.check()).faults).toEqual([]);
});

test('a name alone is invoiced with nothing in place of the rest', async () => {
  const smtp = await startSmtp();
  const firm = await openFirm({ mailUrl: smtp.url });
  await strictly(firm, false);
  await firm.call('contacts.create', named('Éole'));
  await firm.call('agreements.create', { customer: 'eole', inHouse: true, status: 1, services: [dataEngineer] });
  const { id, buyer } = await firm.call('invoices.create', {
    customer: 'eole',
    services: [{ name: 'Audit', price: 9 }],
  });
  expect(Object.values(buyer).filter(Boolean)).toEqual(['Éole']);
  expect(await textOf(await firm.call('invoices.export', { id }))).toMatch(/Bill to\s+Éole\s+Invoice date/);
  expect(await firm.refusal('sending.invoice', { id })).toMatchObject({ code: 'no-address' });
  await firm.call('contacts.update', { id: 'eole', billingEmail: 'ap@eole.example' });
  await firm.call('sending.invoice', { id });
  expect(smtp.received[0].text).toContain('Hello Éole,');
  expect((await firm.refusal('invoices.export', { id, format: 'cii' })).detail).toContain('customer Éole: address');
});

test('an import takes names alone, each once, and a customer’s terms', async () => {
  const firm = await openFirm();
  const names = file('Company', 'Éole', 'Harbour');
  expect(await firm.call('imports.run', names)).toMatchObject({ created: 2 });
  const more = file(
    'Company;Email;Délai de paiement;Billing email;Langue;TVA par défaut;Une facture par',
    'Harbour;h@harbour.example;;;;;',
    'Zinneke;;45-eom;a@z.example, b@z.example;Anglais;10;Contrat',
  );
  expect(await firm.call('imports.run', more)).toMatchObject({ created: 1, known: 1 });
  expect(await firm.call('imports.run', names)).toMatchObject({ created: 0, known: 2 });
  expect(await firm.call('contacts.get', { id: 'zinneke' })).toMatchObject({
    terms: '45-eom',
    billingEmail: ['a@z.example', 'b@z.example'],
    language: 'en',
    tax: { value2: 10 },
    groupBy: 'agreement',
  });
});
