import { describe, expect, it } from 'vitest';
import { invoiceStatuses } from '../../../../src/resources/sales/invoices.ts';
import { openFirmWithAgreement } from '../../../support/firm.ts';
import { bring, codes, refusal, rows } from './files.ts';

const head = 'Numéro;Client;Date;Désignation;Prix;TVA';
const audit = (number = 'F-1', price = 1000) => `${number};lumen;14/03/2026;Audit;${price};20`;
const figures = async (firm) => (await rows(firm, 'invoices')).map(({ total, amountDue }) => [total, amountDue]);

it.each([
  ['invoice-discount.csv', [[7980, 7980]]],
  ['invoice-vat-amount.csv', [[60, 60]]],
  ['invoice-paid.csv', [[1200, 0]]],
  ['invoice-avoir.csv', [[1200, 0]]],
  ['invoice-spelling.csv', [[1800, 1800]]],
  [[`${head};Remise`, `${audit()};10 %`, `${audit()};0 %`], [[2280, 2280]]],
  [[`${head};Remise HT`, `${audit()};100`], [[1080, 1080]]],
  [[`${head};Reste à payer`, `${audit()};200`], [[1200, 200]]],
  [
    [`${head};Payée`, `${audit()};oui`, `${audit('F-2')};non`],
    [
      [1200, 0],
      [1200, 1200],
    ],
  ],
  [[`${head};Payée le`, `${audit()};20/04/2026`], [[1200, 0]]],
  [[`${head};Date du règlement`, `${audit()};20/04/2026`], [[1200, 0]]],
  [
    [`${head};Payé`, `${audit()};1`, `${audit('F-2')};0`],
    [
      [1200, 0],
      [1200, 1200],
    ],
  ],
  [
    [`${head};Net à payer`, `${audit()};600`, `${audit('F-2')};1200`],
    [
      [1200, 600],
      [1200, 1200],
    ],
  ],
  [[`${head};Net à payer;Statut`, `${audit()};1200;Payée`], [[1200, 0]]],
  [[`${head};Règlement;Délai de paiement;Jours de retard`, `${audit()};Virement;30;4`], [[1200, 1200]]],
  [[`${head};Jours`, `${audit()};12`], [[14400, 14400]]],
  [[`${head};Hours;Date settled`, `${audit()};2;20/04/2026`], [[2400, 0]]],
  [[`${head};Type`, `${audit()};Régie`], [[1200, 1200]]],
  [[`${head};Type`, `${audit()};Facture`, `${audit('D-1')};Devis`], [[1200, 1200]]],
  [
    [head, 'F-1;lumen;14/03/2026;A;1000;200,00', 'F-2;lumen;14/03/2026;B;50;10,00'],
    [
      [1200, 1200],
      [60, 60],
    ],
  ],
  [['Numéro;Client;Date;Montant HT;TVA;Montant TTC', 'F-1;lumen;14/03/2026;50;10;60'], [[60, 60]]],
  [['Numéro;Client;Date;Total HT;Total TTC', 'F-1;Lumen  SAS;14/03/2026;100;105,50'], [[105.5, 105.5]]],
])('reads %s', async (file, expected) => {
  const firm = await openFirmWithAgreement();
  await bring(firm, 'invoice', file);
  expect(await figures(firm)).toEqual(expected);
  expect(await bring(firm, 'invoice', file)).toMatchObject({ created: 0 });
});

it.each([
  [[`${head};Remise`, `${audit()};5`], '--map "Remise=discountRate"', { map: ['Remise=discountRate'] }, [1140, 1140]],
  [
    [`${head};Acompte versé`, `${audit()};200`],
    '--map "Acompte versé=paidBefore"',
    { map: ['Acompte versé=paidBefore'] },
    [1200, 1000],
  ],
  [[`${head};Statut`, `${audit()};Litige`], '--word "Litige=open"', { words: ['Litige=open'] }, [1200, 1200]],
  [[`${head};Suivi`, `${audit()};Réglée`], '--map "Suivi=status"', { map: ['Suivi=status'] }, [1200, 0]],
  [
    [`${head};Règlements`, `${audit()};1200,00`],
    '--map "Règlements=paidBefore"',
    { map: ['Règlements=paidBefore'] },
    [1200, 0],
  ],
  [[`${head};Paiement`, `${audit()};OK`], '--map "Paiement=isPaid"', { map: ['Paiement=isPaid'] }, [1200, 0]],
  [[`${head};Paiement`, `${audit()};20/04/2026`], '--map "Paiement=paidOn"', { map: ['Paiement=paidOn'] }, [1200, 0]],
  [[`${head};Total TTC`, `${audit()};1250`], 'the lines come to', { map: ['Total TTC='] }, [1200, 1200]],
])('refuses %s, and takes what it advises', async (file, advice, options, expected) => {
  const firm = await openFirmWithAgreement();
  expect(await refusal(firm, 'invoice', file)).toContain(advice);
  await bring(firm, 'invoice', file, options);
  expect(await figures(firm)).toEqual([expected]);
});

it.each([
  [[`${head};Statut`, `${audit()};Partiellement payée`], 'needs its amount'],
  [[`${head};Statut;Déjà réglé`, `${audit()};Payée;200`], 'says paid'],
  [[`${head};Règlement`, `${audit()};Virement le 20/04/2026`], 'Leave only the date'],
  [[head, audit(), audit('AV-1')], 'looks like a credit note'],
  [[`${head};Frais de port`, `${audit()};12`], 'cannot be read'],
])('refuses %s', async (file, reason) => {
  expect(await refusal(await openFirmWithAgreement(), 'invoice', file)).toContain(reason);
});

it.each([
  ['unit', 'day', 'day'],
  ['unit', 'hour', 'hour'],
  ['Unité', 'Heures', 'hour'],
  ['Unité', 'lot d’heures', 'piece'],
  ['Heures', '2', 'hour'],
  ['Quantité', '7h30', 'hour'],
])('takes “%s: %s” for a line in the unit %s', async (header, cell, unit) => {
  const firm = await openFirmWithAgreement();
  await bring(firm, 'invoice', [`${head};${header}`, `${audit()};${cell}`]);
  expect((await firm.call('invoices.get', { id: 'F-1' })).services).toMatchObject([{ unit }]);
});

it('reads each status as its own exports name it', async () => {
  const words = invoiceStatuses.flatMap(({ name, label }) => [name, label.en, label.fr]);
  const file = words.map((word, row) => `${audit(`F-${row}`)};${word};${/^pa(id|yée)$/i.test(word) ? 1200 : 200}`);
  const report = await bring(await openFirmWithAgreement(), 'invoice', [`${head};status;paidBefore`, ...file]);
  expect(report).toMatchObject({ created: 12, leftOut: 6 });
});

it.each([
  [['Numéro;Client;Date;Montant HT', 'F-9;lumen;14/03/2026;1000'], 'no VAT on: F-9.'],
  [[`${head};Nature`, `${audit()};Commande`], '1 quote, order or pro forma was left out'],
])('says of %s: %s', async (file, message) => {
  const { notices } = await bring(await openFirmWithAgreement(), 'invoice', file);
  expect(notices).toMatchObject([{ message: expect.stringContaining(message) }]);
});

it('names a blank quantity and a blank tax', async () => {
  const { notices } = await bring(await openFirmWithAgreement(), 'invoice', 'invoice-blank.csv');
  expect(notices.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^Line 2: the quantity of “Audit”/),
    expect.stringMatching(/^Line 3: the tax of “Conseil”/),
  ]);
});

it('moves the series past the numbers that it brings, and never back', async () => {
  const firm = await openFirmWithAgreement();
  expect(codes(await bring(firm, 'invoice', 'invoice-counter.csv'))).toContain('series-moved');
  await bring(firm, 'invoice', [head, audit('INV-00007')]);
  expect((await firm.issued()).invoiceNumber).toBe('INV-00042');
});

describe('credit notes', () => {
  const typed = `${head};Type;Statut`;
  const credit = async (firm) => (await firm.call('contacts.get', { id: 'lumen' })).credit;

  it('keep their numbers, lower what is due and move their own series', async () => {
    const firm = await openFirmWithAgreement();
    await bring(firm, 'invoice', [head, audit(), audit('F-2')]);
    const { number } = await firm.call('corrections.credit', { id: 'F-1', services: [{ name: 'A', price: 1 }] });
    const earlier = number.replace('00001', '00009');
    const file = ['Avoir;Client;Date;Facture;Total HT', `${earlier};lumen;20/03/2026;F-2;-100`];
    expect(await bring(firm, 'credit-note', file)).toMatchObject({ created: 1 });
    expect(await bring(firm, 'credit-note', file)).toMatchObject({ created: 0, known: 1 });
    expect((await figures(firm))[1]).toEqual([1200, 1080]);
    expect((await firm.call('corrections.cancel', { id: 'F-2' })).number).toBe(number.replace('00001', '00010'));
  });

  it.each([
    ['Reste à payer', 900, '', 900],
    ['Reste à payer', 200, '', 200],
    ['Reste à payer', 1200, '', 900],
    ['Reste à payer', 900, -300, 600],
    ['Déjà réglé', 300, '', 600],
  ])('come off once, with a %s of %s and their own of “%s”', async (column, figure, own, due) => {
    const [top, invoice, note] = [
      `${head};Type;${column}`,
      `${audit()};Facture;${figure}`,
      `${audit('A-1', 250)};Avoir;${own}`,
    ];
    for (const files of [
      [[top, invoice, note]],
      [
        [top, invoice],
        [top, note],
      ],
    ]) {
      const firm = await openFirmWithAgreement();
      for (const file of files) await bring(firm, 'invoice', file);
      expect([await figures(firm), await credit(firm)]).toEqual([[[1200, due]], []]);
    }
  });

  it('ask which invoice, where several could be meant', async () => {
    const firm = await openFirmWithAgreement();
    const file = [typed, `${audit()};Facture;`, `${audit('F-2')};Facture;`, `${audit('A-1', 100)};Avoir;`];
    expect(await refusal(firm, 'invoice', file)).toMatch(/Line 4, credits: it could credit F-\d, F-\d/);
    await bring(firm, 'invoice', file.with(3, 'A-1;lumen;15/03/2026;Remise sur F-2;100;20;Avoir;'));
    expect(await figures(firm)).toEqual([
      [1200, 1200],
      [1200, 1080],
    ]);
  });

  it('leave nothing to give back on a paid invoice, and go with a cancelled one', async () => {
    const firm = await openFirmWithAgreement();
    const file = [
      typed,
      `${audit()};Facture;Payée`,
      `${audit('A-1', -100)};Avoir;`,
      `${audit('F-2', 300)};Facture;Annulée`,
      `${audit('A-2', 300)};Avoir;`,
    ];
    expect(await bring(firm, 'invoice', file)).toMatchObject({ created: 2, leftOut: 2 });
    expect([await figures(firm), await credit(firm)]).toEqual([[[1200, 0]], []]);
  });
});
