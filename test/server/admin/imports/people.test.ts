import { describe, expect, it } from 'vitest';
import { lumen, openFirm, openFirmWithAgreement } from '../../../support/firm.ts';
import { bring, codes, errors, refusal, request, rows } from './files.ts';

describe('contacts', () => {
  it.each([['customer-noperson.csv'], [['Nom', 'Vega SAS']], [['Client;Ville', 'Vega SAS;Lille']]])(
    'need only a name in %s',
    async (file) => {
      const firm = await openFirm();
      await bring(firm, 'customer', file);
      expect(await rows(firm, 'contacts')).toMatchObject([{ company: 'Vega SAS', lastname: '' }]);
    },
  );

  it.each([
    [['Nom;Encours', 'Vega;100', 'Okapi;20,50', 'Total;120,50'], 2],
    [['Nom;Ville', 'Vega;Lille', 'Okapi;Lille', 'Total général;'], 2],
    [['Nom;Encours', 'Vega;100', 'Okapi;20,50', 'Total;80'], 3],
    [['Nom;Ville', 'Vega;Lille', 'Okapi;Lille', 'Total;'], 3],
  ])('leave out a row of totals, but not a supplier called Total, in %j', async (file, created) => {
    const report = await bring(await openFirm(), 'supplier', file);
    expect([report.created, codes(report).includes('total-row')]).toEqual([created, created === 2]);
  });

  it('are one for a SIREN, unless a row has a username', async () => {
    const firm = await openFirm();
    const report = await bring(firm, 'customer', 'customer-twice.csv');
    expect([report.created, codes(report)]).toEqual([1, ['same-registration']]);
    expect(await bring(firm, 'customer', 'customer-twice.csv')).toMatchObject({ created: 0 });
    const second = ['Société;SIREN;Nom d’utilisateur', 'Vega Achats;987654324;achats'];
    expect(await bring(firm, 'customer', second)).toMatchObject({ created: 1 });
  });

  it('bring their terms, their billing addresses and their numbers', async () => {
    const firm = await openFirm();
    const terms = [
      '30 jours',
      '45 jours fin de mois',
      'Net 60',
      'À réception',
      '30 j fdm le 10',
      'fin de mois + 45 jours',
    ];
    const file = terms.map(
      (said, row) => `Firme ${row};${said};compta@f.example, daf@f.example;${row === 1 ? 'CUS-00041' : ''}`,
    );
    await bring(firm, 'customer', ['Société;Conditions de paiement;E-mail de facturation;Numéro', ...file]);
    const contacts = await rows(firm, 'contacts');
    expect(contacts.map((contact) => contact.terms)).toEqual(['30', '45-eom', '60', '0', '30-eom-10', 'eom-45']);
    expect(contacts[0]).toMatchObject({ number: 'CUS-00042', billingEmail: ['compta@f.example', 'daf@f.example'] });
    expect((await firm.call('contacts.create', lumen)).number).toBe('CUS-00047');
  });

  it('are told from their namesakes as the refusal advises', async () => {
    const firm = await openFirmWithAgreement();
    await firm.call('contacts.create', { ...lumen, username: 'lumen-sud' });
    const file = (customer) => ['number,customer,issuedate,name,price', `F-1,${customer},2026-03-02,Audit,100`];
    expect(await refusal(firm, 'invoice', file('Lumen SAS'))).toContain(
      'instead: lumen (Lumen SAS), lumen-sud (Lumen SAS)',
    );
    expect(await bring(firm, 'invoice', file('lumen-sud'))).toMatchObject({ created: 1 });
    expect(await bring(firm, 'invoice', file('#3'))).toMatchObject({ known: 1 });
  });
});

describe('users', () => {
  const file = [
    'Nom complet;E-mail;Rôle;Nom d’utilisateur;Actif',
    'MOREL Nadia;nadia@example.com;Salariée;;oui',
    'Omar Ben Ali;o.benali@example.com;;omar;oui',
    'Paul Ancien;paul@example.com;;;non',
  ];

  it('bring their dates, and the supplier of a freelancer', async () => {
    const firm = await openFirmWithAgreement();
    await bring(firm, 'user', [
      'Nom complet;E-mail;Date d’entrée;Sortie;Fournisseur',
      'Omar Ali;o@example.com;16/11/2026;;okapi',
    ]);
    expect(await firm.call('users.get', { id: 'o' })).toMatchObject({
      starts: '2026-11-16',
      ends: null,
      supplier: { label: 'Okapi EURL' },
    });
  });

  it('are told nothing until someone asks, and then once', async () => {
    const firm = await openFirm();
    expect(codes(await bring(firm, 'user', file))).toEqual(['invitations-held']);
    expect((await rows(firm, 'users')).slice(1)).toMatchObject([
      { username: 'nadia', firstname: 'Nadia', lastname: 'MOREL', status: 0, role: { label: 'ROLE_EMPLOYEE' } },
      { username: 'omar', lastname: 'Ben Ali', role: { label: 'ROLE_CONSULTANT' } },
      { username: 'paul', status: 2 },
    ]);
    expect(await firm.inDatabase((db) => db.selectFrom('password_links').selectAll().execute())).toEqual([]);
    expect(await bring(firm, 'user', file)).toMatchObject({ created: 0, known: 3 });
    expect(codes(await firm.call('users.invite'))).toEqual(['password-link', 'password-link']);
    expect(await firm.call('users.invite')).toMatchObject({ invited: 0 });
    expect((await firm.refusal('users.invite', { users: ['claire'] })).code).toBe('not-pending');
  });

  it('get no role that the importer could not give by hand', async () => {
    const firm = await openFirm();
    const admin = await firm.signInAs('ROLE_ADMIN');
    const above = ['email,firstname,lastname,role', 'a@example.com,A,B,Superadministrateur'];
    expect(await errors(admin, 'user', above)).toHaveLength(1);
    const biller = await firm.signInAs('ROLE_BILLER');
    expect((await biller.refusal('imports.run', request('user', file))).status).toBe(403);
  });
});

it('numbers the username of a second user whose address starts alike', async () => {
  const firm = await openFirm();
  await bring(firm, 'user', ['Name;Email', 'Paul Durand;paul@a.example', 'Paul Morel;paul@b.example']);
  expect((await rows(firm, 'users')).map(({ username }) => username).slice(-2)).toEqual(['paul', 'paul2']);
});
