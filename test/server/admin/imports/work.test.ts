import { describe, expect, it } from 'vitest';
import { dataEngineer, openFirmWithAgreement } from '../../../support/firm.ts';
import { bring, codes, errors, refusal, rows } from './files.ts';

describe('timesheet days', () => {
  async function openWithArchitect() {
    const firm = await openFirmWithAgreement();
    const services = [
      { ...dataEngineer, name: 'Architecte' },
      { ...dataEngineer, name: 'Astreinte', unit: 'hour' },
    ];
    await firm.call('agreements.create', {
      customer: 'lumen',
      inHouse: true,
      start: '2026-01-01',
      end: '2026-12-31',
      status: 1,
      services,
    });
    return firm;
  }
  const days = async (firm) => (await rows(firm, 'timesheets')).map((timesheet) => timesheet.days);

  it.each([
    ['timesheet-halves.csv', [2]],
    ['timesheet-units.csv', [1, 1]],
    [['Date;Client;Prestation;Jours', '16/11/2026;lumen;Architecte;½', '17/11/2026;lumen;Architecte;1 jour'], [1.5]],
    [
      [
        'Date;Client;Prestation;Jours;Statut',
        '16/11/2026;lumen;Architecte;1;Validé',
        '17/11/2026;lumen;Architecte;1;Refusé',
      ],
      [1],
    ],
    ...[
      ['Statut', 'À facturer', 'Facturé'],
      ['Facturable', 'Oui', 'Non'],
      ['Type', 'Atelier', 'Congé payé'],
    ].map(([header, billable, other]) => [
      [
        `Date;Client;Prestation;Jours;${header}`,
        `16/11/2026;lumen;Architecte;1;${billable}`,
        `17/11/2026;lumen;Architecte;1;${other}`,
      ],
      [1],
    ]),
  ])('reads %s, once', async (file, expected) => {
    const firm = await openWithArchitect();
    await bring(firm, 'timesheet', file);
    expect(await bring(firm, 'timesheet', file)).toMatchObject({ created: 0 });
    expect(await days(firm)).toEqual(expected);
  });

  it('refuses a time as a number of days, and takes it as hours', async () => {
    const firm = await openWithArchitect();
    expect(await errors(firm, 'timesheet', 'timesheet-times.xlsx')).toEqual([
      expect.stringMatching(/^Line 2, days: is a time/),
      expect.stringMatching(/^Line 3, days: is a time/),
      expect.stringMatching(/^Line \d is hidden/),
    ]);
    expect(
      await refusal(firm, 'timesheet', ['Date;Client;Prestation;Durée (h)', '16/11/2026;lumen;Architecte;1']),
    ).toContain('Architecte');
    await bring(firm, 'timesheet', ['Date;Client;Prestation;Durée', '16/11/2026;lumen;Astreinte;7h30']);
    expect((await firm.call('timesheets.get', { id: 'TS-00001' })).entries).toMatchObject([{ day: 7.5, unit: 'hour' }]);
  });
});

describe('agreements', () => {
  const file = [
    'Contrat;Client;Début;Fin;Prestation;Jours;TJM;TVA;Consultant;Sous-traitant;TJM achat;Type;Périodicité;Statut',
    'AGR-00017;Lumen SAS;01/01/2026;31/12/2026;Architecte;100;900;20;claire;okapi;700;Régie;;En cours',
    'AGR-00017;Lumen SAS;01/01/2026;31/12/2026;Audit;1;5000;20;;;;Forfait;;',
    ';lumen;01/12/2026;30/11/2027;Support;;400;20;;;;Abonnement;Mensuelle;',
    ';lumen;15/01/2026;30/01/2026;Atelier;2;800;20;;;;;;Perdu',
  ];

  it('come with their services, once, and move their series', async () => {
    const firm = await openFirmWithAgreement();
    const report = await bring(firm, 'agreement', file);
    expect(report).toMatchObject({ created: 2, leftOut: 1 });
    expect(codes(report)).toEqual([
      'series-moved',
      'no-supplier-tax',
      'no-milestone',
      'billed-from-start',
      'cancelled',
    ]);
    expect(await bring(firm, 'agreement', file)).toMatchObject({ created: 0, known: 2 });
    expect(await firm.call('agreements.get', { id: 'AGR-00017' })).toMatchObject({
      status: 1,
      subtotal: 95000,
      supplier: { label: 'Okapi EURL' },
      services: [{ kind: 'time', purchasePrice: 700, consultant: { label: 'claire' } }, { kind: 'fixed' }],
    });
    expect(await firm.call('agreements.get', { id: 'AGR-00018' })).toMatchObject({
      inHouse: true,
      services: [{ every: 'month', quantity: 12 }],
    });
  });

  const priced = (headers, cells) => [
    `Client;Début;Fin;Mission;${headers}`,
    `lumen;01/11/2026;31/10/2027;Audit;${cells}`,
  ];

  it.each([
    ['Quantité;Tarif (€/h)', '100;90', { kind: 'time', unit: 'hour' }],
    ['Quantity;Rate (per month)', '12;900', { kind: 'recurring', every: 'month', quantity: 12 }],
    ['Jours;TJM;Type', '20;700;Forfait', { kind: 'fixed', quantity: 20 }],
    ['Heures;Prix;Prix d’achat', '20;90;60', { unit: 'hour' }],
  ])('reads the units of %s', async (headers, cells, service) => {
    const firm = await openFirmWithAgreement();
    await bring(firm, 'agreement', priced(headers, cells));
    expect((await firm.call('agreements.get', { id: 2 })).services).toMatchObject([service]);
  });

  it.each([
    ['Jours;Prix;Type', '20;15000;Forfait', 'Jours=quantity'],
    ['Heures;TJM', '40;700', 'TJM=salePrice'],
    ['Jours;Taux horaire', '40;90', 'Taux horaire=salePrice'],
    ['Prix (par mois);Périodicité', '900;Annuelle', 'Prix (par mois)=salePrice'],
  ])('refuses the units of %s, unless they are meant', async (headers, cells, map) => {
    const firm = await openFirmWithAgreement();
    expect(await refusal(firm, 'agreement', priced(headers, cells))).toContain(`--map "${map}"`);
    expect(await bring(firm, 'agreement', priced(headers, cells), { map: [map] })).toMatchObject({ created: 1 });
  });

  it('tells the supplier’s category from the customer’s', async () => {
    const firm = await openFirmWithAgreement();
    const made = (type) => firm.call('categories.create', { reference: type, name: 'Conseil', type, color: '#336699' });
    const [credit, debit] = [await made('credit'), await made('debit')];
    const file = (name) => priced('Prix;Sous-traitant;category;supplierCategory', `900;okapi;Conseil;${name}`);
    expect(await errors(firm, 'agreement', file('Autre chose'))).toEqual([
      expect.stringMatching(/^Line 2, supplierCategory: /),
    ]);
    await bring(firm, 'agreement', file('Conseil'));
    expect(await firm.call('agreements.get', { id: 2 })).toMatchObject({
      customerCategory: { value: credit.id },
      supplierCategory: { value: debit.id },
    });
  });

  it('refuses rows of one number that disagree', async () => {
    const other = file.with(2, file[2].replace('31/12/2026', '30/06/2026'));
    expect(await errors(await openFirmWithAgreement(), 'agreement', other)).toEqual([
      expect.stringMatching(/^Line 3, Fin: differs from line 2/),
    ]);
  });
});
