import { describe, expect, it } from 'vitest';
import { windows1252 } from '../../../formats/table/files.ts';
import { openFirm, openFirmWithAgreement } from '../../../support/firm.ts';
import { bring, errors, refusal, request, rows } from './files.ts';

describe('contacts', () => {
  const header = 'company,firstname,lastname,email,address,registration';
  const saved = {
    'French Excel': windows1252(
      'Société;Prénom;Nom;E-mail;Adresse;Code postal;SIREN\r\nBöhmerwald;Zoé;Cœur;z@b.example;"1, rue Haute\nBât. B";01000;012345674\r\n',
    ),
    'US Excel': Buffer.from(
      '\ufeffZIP,Company,First Name,Last Name,Email,Address,Registration\r\n01000,Böhmerwald,Zoé,Cœur,z@b.example,"1, rue Haute\nBât. B",012345674\r\n',
    ),
    LibreOffice: Buffer.from(
      '"RAISON SOCIALE","PRENOM","NOM","COURRIEL","ADRESSE","CP","N° SIREN"\n"Böhmerwald","Zoé","Cœur","z@b.example","1, rue Haute\nBât. B","01000","012345674"\n',
    ),
    'Unicode text': Buffer.from(
      '\ufeffCompany\tFirst name\tLast name\tEmail\tAddress\tPostal code\tSIREN\r\nBöhmerwald\tZoé\tCœur\tz@b.example\t"1, rue Haute\nBât. B"\t01000\t012345674\r\n',
      'utf16le',
    ),
  };

  it.each(Object.keys(saved))('reads the same customer as %s saves it, once', async (tool) => {
    const firm = await openFirm();
    expect(await bring(firm, 'customer', saved[tool])).toMatchObject({ created: 1, known: 0 });
    for (const again of Object.values(saved))
      expect(await bring(firm, 'customer', again)).toMatchObject({ created: 0, known: 1 });
    expect(await rows(firm, 'contacts')).toMatchObject([
      {
        company: 'Böhmerwald',
        username: 'bohmerwald',
        number: 'CUS-00001',
        firstname: 'Zoé',
        lastname: 'Cœur',
        address: '1, rue Haute\nBât. B',
        postalCode: '01000',
        registration: '012345674',
      },
    ]);
  });

  it('lists every bad row with its line, column and cause, and keeps none of the good ones', async () => {
    const firm = await openFirm();
    const file = [
      'Société,Prénom,Nom,Courriel,Adresse,SIREN,Devise',
      'Good,A,B,a@b.example,x,1,',
      'Bad,A,B,nobody,x,2,',
      ',,,c@b.example,x,3,',
      'Dollars,A,B,d@b.example,x,4,USD',
    ];
    expect(await errors(firm, 'customer', file)).toEqual([
      expect.stringMatching(/^Line 3, Courriel: .*mail/),
      expect.stringMatching(/^Line 4, Société: /),
      expect.stringMatching(/^Line 5, Devise: .*USD/),
    ]);
    expect(await rows(firm, 'contacts')).toEqual([]);
  });

  it('tells namesakes apart, and still knows a contact whose address was corrected', async () => {
    const firm = await openFirm();
    const file = [header, 'Acme,A,B,a@a.example,x,1', 'Acme,C,D,c@a.example,y,2', 'Acme,A,B,a@a.example,x,1'];
    expect(await bring(firm, 'customer', file)).toMatchObject({ created: 2, known: 1 });
    await firm.call('contacts.update', { id: 'acme-2', email: 'new@a.example' });
    expect(await bring(firm, 'customer', file)).toMatchObject({ created: 0, known: 3 });
  });

  it('refuses a username that another company has', async () => {
    const file = [`${header},username`, 'Other,A,B,a@a.example,x,1,lumen'];
    expect(await errors(await openFirmWithAgreement(), 'customer', file)).toEqual([
      expect.stringContaining('Line 2, username'),
    ]);
  });

  it('previews a mapped file, names what it did not read and keeps nothing', async () => {
    const firm = await openFirm();
    const file = [`${header.replace('company', 'Enseigne')},Fax`, 'Acme,A,B,a@a.example,x,1,2'];
    const report = await bring(firm, 'customer', file, { dryRun: true, map: ['Enseigne=company'] });
    expect(report.columns).toContainEqual({ key: 'company', header: 'Enseigne' });
    expect(report).toMatchObject({ rows: [{ line: 2, outcome: 'new' }], notices: [{ code: 'ignored-columns' }] });
    expect(await rows(firm, 'contacts')).toEqual([]);
  });
});

it('reads a bare tax as a rate and never as an id, and refuses a SKU that comes twice', async () => {
  const firm = await openFirm();
  const file = ['Référence;Désignation;Prix HT;TVA', 'A1;Audit;1 200,50;5,5', 'A2;Atelier;900;20'];
  expect(await errors(firm, 'item', [...file, 'A1;Autre;1;', 'A3;Trois;1;3'])).toEqual([
    expect.stringContaining('Line 4, Référence'),
    expect.stringContaining('Line 5, TVA'),
  ]);
  await bring(firm, 'item', file);
  expect(await bring(firm, 'item', file)).toMatchObject({ created: 0, known: 2 });
  expect(await rows(firm, 'items')).toMatchObject([
    { salePrice: 1200.5, tax: { value2: 5.5 } },
    { tax: { value2: 20 } },
  ]);
});

it('keeps two identical expenses, and adds neither again even once it is edited', async () => {
  const firm = await openFirm();
  const file = ['Date;Montant;Libellé', '13/11/2026;4,20;Café', '13/11/2026;4,20;Café'];
  expect(await bring(firm, 'expense', file)).toMatchObject({ created: 2 });
  await firm.call('expenses.update', { id: 1, notes: 'Coffee with Ana' });
  expect(await bring(firm, 'expense', [...file, file[1]])).toMatchObject({ created: 1, known: 2 });
  expect((await firm.call('accounts.get', { id: 1 })).balance).toBe(-12.6);
});

describe('timesheet days', () => {
  const header = 'date,customer,service,days';
  const day = (date, days = 1) => `${date},Lumen SAS,Data engineer,${days}`;

  it('makes a timesheet a month, and adds later days to it', async () => {
    const firm = await openFirmWithAgreement();
    await bring(firm, 'timesheet', [header, day('2026-10-30'), day('2026-11-02'), day('2026-11-03', 0.5)]);
    expect(await bring(firm, 'timesheet', [header, day('2026-11-02'), day('2026-11-04')])).toMatchObject({
      created: 1,
      known: 1,
    });
    expect(await rows(firm, 'timesheets')).toMatchObject([
      { month: '2026-10', days: 1 },
      { month: '2026-11', days: 2.5 },
    ]);
  });

  it('refuses more than a day, a day twice, a changed day and an approved month', async () => {
    const firm = await openFirmWithAgreement();
    await bring(firm, 'timesheet', [header, day('2026-10-30')]);
    await firm.call('timesheets.approve', { id: 1 });
    const file = [
      header,
      day('2026-11-02', 2),
      day('2026-11-03'),
      day('2026-11-03'),
      day('2026-10-30', 0.5),
      day('2026-10-29'),
    ];
    expect((await errors(firm, 'timesheet', file)).map((error) => error.split(':')[0])).toEqual([
      'Line 2, days',
      'Line 4, date',
      'Line 5, days',
      'Line 6, row',
    ]);
  });

  it('lets a consultant import their own days and nothing else', async () => {
    const firm = await openFirmWithAgreement();
    await bring(firm, 'timesheet', [header, day('2026-11-02', 0.5)]);
    const consultant = await firm.signInAs('ROLE_CONSULTANT');
    expect(await bring(consultant, 'timesheet', [header, day('2026-11-02')])).toMatchObject({ created: 1 });
    const [error] = await errors(consultant, 'timesheet', [`${header},consultant`, `${day('2026-11-02')},claire`]);
    expect(error).not.toContain('TS-00001');
    for (const kind of ['customer', 'item', 'expense', 'invoice'])
      expect((await consultant.refusal('imports.run', request(kind, [header]))).status).toBe(403);
  });
});

describe('invoices', () => {
  const header = 'number,customer,issuedate,name,quantity,price,tax,paidBefore';
  const file = [
    header,
    'F-17,lumen,2026-03-02,Audit,2,500,20,700',
    'F-18,lumen,2026-04-01,Run,1,100,,100',
    'F-17,lumen,2026-03-02,Book,1,100,5.5%,',
  ];

  it('keeps their numbers outside the series, frozen and owed what was not paid before', async () => {
    const firm = await openFirmWithAgreement({ setUp: { numbering: 'issue' } });
    expect(await bring(firm, 'invoice', file)).toMatchObject({ created: 2 });
    expect(await bring(firm, 'invoice', file)).toMatchObject({ created: 0, known: 2 });
    await firm.call('contacts.update', { id: 'lumen', company: 'Renamed' });
    expect(await firm.call('invoices.get', { id: 'F-17' })).toMatchObject({
      total: 1305.5,
      paidBefore: 700,
      amountDue: 605.5,
      status: 5,
      duedate: '2026-04-16',
      agreement: null,
      buyer: { name: 'Lumen SAS' },
      history: [{ event: 'imported' }],
    });
    expect((await firm.call('invoices.get', { id: 'F-18' })).status).toBe(4);
    expect((await firm.call('accounts.get', { id: 1 })).balance).toBe(0);
    expect((await firm.issued()).invoiceNumber).toBe('INV-00001');
  });

  it('refuses those that are too long before it works on any other', async () => {
    const firm = await openFirmWithAgreement();
    const lines = (number, count, name) => Array(count).fill(`${number},lumen,2026-03-02,${name},1,1,20,`);
    const long = [...lines('F-2', 1001, 'a'), ...lines('F-3', 51, 'a'.repeat(20_000))];
    expect(await errors(firm, 'invoice', [header, 'F-1,nobody,2026-03-02,a,1,1,20,', ...long])).toEqual([
      expect.stringMatching(/^Line 3, number: .*1000/),
      expect.stringMatching(/^Line 1004, .*1000000/),
    ]);
  });

  it('refuses what contradicts the file or the books', async () => {
    const firm = await openFirmWithAgreement();
    await bring(firm, 'invoice', file);
    const bad = [
      header,
      'F-18,lumen,2026-04-01,Run,1,200,,',
      'F-19,lumen,2026-04-01,Run,1,100,,101',
      'F-20,1,2026-04-01,Run,1,100,,',
      'F-21,lumen,2026-04-01,Run,1,100,,',
      'F-21,lumen,2026-04-02,Run,1,100,,',
      'F-22,lumen,2026-04-01,Credit,-1,100,,',
    ];
    expect((await errors(firm, 'invoice', bad)).map((error) => error.split(':')[0])).toEqual([
      'Line 2, number',
      'Line 3, paidBefore',
      'Line 4, customer',
      'Line 6, issuedate',
      'Line 7, price',
    ]);
  });
});

describe('an amount that is not what its column holds', () => {
  it.each([
    ['Date;Montant;Dont TVA', '27/11/2026;120,00;20 %', /Line 2, Dont TVA: “20 %” is a percentage/],
    ['Date;Montant (HT);TVA', '27/11/2026;500,00;100,00', /No column was found for amount/],
  ])('is refused under %s', async (header, row, reason) => {
    const firm = await openFirm();
    expect((await firm.refusal('imports.run', request('expense', [header, row]))).detail).toMatch(reason);
  });

  it('takes a price that says it is net, warns that it has no tax, and refuses one that says it is gross', async () => {
    const firm = await openFirmWithAgreement();
    const file = (hint) => [`Numéro;Client;Date;Désignation;Prix (${hint})`, 'F-1;lumen;27/11/2026;Audit;1200'];
    expect((await firm.refusal('imports.run', request('invoice', file('TTC')))).detail).toContain('price');
    expect(await bring(firm, 'invoice', file('excl. VAT'))).toMatchObject({
      created: 1,
      notices: [{ code: 'no-tax' }],
    });
  });
});

it.each([
  [['Référence;Désignation;Prix;Devise', 'A;Audit;1000;USD'], 'is in USD, and items are priced in EUR'],
  [['Référence;Désignation;Prix TTC', 'A;Audit;1200'], '“Prix TTC” includes tax'],
])('refuses the item of %s', async (file, reason) => {
  expect(await refusal(await openFirm(), 'item', file)).toContain(reason);
});
