import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { expect, onTestFinished, test } from 'vitest';
import { lumen, okapi, openEmptyServer, PASSWORD } from '../../support/firm.ts';

const seconds = (day) => Date.parse(`${day}T00:00:00+01:00`) / 1000;
const YEAR = `start=${seconds('2026-01-01')}&end=${seconds('2026-12-31') + 86_399}`;
const PAGE = 'query=&size=10&page=0&sort_dir=DESC';
const RANGES = `dateStart=${seconds('2026-01-01')}&dateEnd=${seconds('2026-12-31')}&amountMin=0&amountMax=1000000`;
const date = seconds('2026-11-20');

/** The sample company behind a server, called as any HTTP client would: plain paths, unix seconds, option values. */
async function served() {
  const { server, folder } = await openEmptyServer();
  const mailFolder = join(folder, 'mail');
  const own = await server.setUpSample({ mailFolder }, 'en');
  const { url, stop } = await server.listen({
    host: '127.0.0.1',
    port: 0,
    isBehindProxy: false,
    logTo: { write() {} },
  });
  onTestFinished(stop);

  async function call(route, body, { status = 200, token = own } = {}) {
    const [method, path] = route.split(' ');
    const isForm = body instanceof FormData;
    const headers = {
      ...(token ? { authorization: `Bearer ${token}` } : { 'x-client-id': 'tests' }),
      ...(!isForm && { 'content-type': 'application/json' }),
    };
    const answer = await fetch(url + path, { method, headers, body: isForm ? body : body && JSON.stringify(body) });
    const text = await answer.text();
    expect(answer.status, `${route}: ${text.slice(0, 300)}`).toBe(status);
    return answer.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text;
  }
  const create = (route, body) => call(route, body, { status: 201 });

  /** Creates a record, reads it, sends it back with a change, finds it in its list and deletes it. */
  async function lifeOf(path, fields, change, { suffix = '', filters = '', deletedAt = path } = {}) {
    const made = await create(`POST ${path}${suffix}`, fields);
    const own = `/${made.uid ?? made.id}${suffix}`;
    const read = await call(`GET ${path}${own}`);
    expect(await call(`PUT ${path}${own}`, { ...read, ...change })).toMatchObject(change);
    const list = await call(`GET ${path}${suffix || '?'}&${PAGE}&sort_by=id&${filters}`);
    expect(list).toMatchObject({
      page: 0,
      size: 10,
      pages: expect.any(Number),
      total: expect.any(Number),
      last: expect.any(Boolean),
    });
    expect(list.rows[0].id, path).toBe(made.id);
    await call(`DELETE ${deletedAt}${own}`);
  }

  async function pick(path) {
    const [option] = await call(`GET ${path}`);
    expect(option, path).toMatchObject({ value: expect.anything(), label: expect.any(String) });
    return option.value;
  }

  function upload(kind, name) {
    const form = new FormData();
    form.set('file', new Blob(['content']), name);
    return create(`POST /upload/${kind}`, form);
  }

  async function mailedToken() {
    const latest = readdirSync(mailFolder).sort().at(-1);
    return (await simpleParser(readFileSync(join(mailFolder, latest)))).text.match(
      /\/(?:activation|token)\/([\w-]+)/,
    )[1];
  }
  return { call, create, lifeOf, pick, upload, mailedToken };
}

test('contacts, reference data and banking', async () => {
  const { call, lifeOf, pick, upload } = await served();
  const [currency, account, paymentMethod, category] = await Promise.all(
    ['currency-options', 'account-options', 'paymentmethod-options', 'category-options?type=debit'].map((list) =>
      pick(`/list/${list}`),
    ),
  );
  const { fileName: attachment } = await upload('image', 'logo.png');
  expect(await call(`GET /images/${attachment}`)).toBe('content');
  for (const [roleName, { roleName: _, ...fields }] of [
    ['ROLE_CUSTOMER', lumen],
    ['ROLE_SUPPLIERS', okapi],
    ['ROLE_VENDORS', okapi],
  ]) {
    await lifeOf(
      '/contacts',
      { ...fields, username: 'new', number: 'X-1', currency, attachment, status: 1 },
      { notes: 'Seen' },
      { suffix: `?roleName=${roleName}`, filters: 'status=1' },
    );
  }
  await lifeOf(
    '/categories',
    { reference: 'R', name: 'Rooms', type: 'debit', color: '#123456', status: 'enabled' },
    { status: 'disabled' },
  );
  await lifeOf('/taxes', { name: 'Corsica', rate: 13, status: 'enabled' }, { rate: 0.9 });
  await lifeOf('/paymentmethods', { name: 'Barter', iso: 'BAR' }, { name: 'Trade' });
  const format = { symbol: '£', symbolPosition: 'left', decimalMark: '.', thousandSeparator: ',' };
  await lifeOf(
    '/currencies',
    { name: 'Pound', code: 'GBP', rate: 0.85, precision: 2, ...format, status: 'enabled', isdefault: 0 },
    { rate: 0.9 },
  );
  const bank = { bankName: 'Société Générale', bankPhone: '0320000000', bankAddress: 'Lille' };
  await lifeOf(
    '/accounts',
    { name: 'Réserve', number: '9', currency, balance: 10, ...bank, status: 'enabled', isdefault: 0 },
    { balance: 20 },
    { filters: 'amountMin=0' },
  );

  const ranged = { filters: RANGES };
  const payment = {
    date,
    amount: 120,
    account,
    currency,
    category,
    reference: 'R1',
    paymentMethod,
    notes: 'Paid',
    attachment,
  };
  await lifeOf('/expenses', payment, { amount: 60 }, ranged);
  for (const [kind, roleName] of [
    ['suppliers', 'ROLE_SUPPLIER'],
    ['vendors', 'ROLE_VENDOR'],
  ]) {
    const user = (await call(`GET /contacts?roleName=${roleName}&sort_by=id`)).rows[0].uid;
    await lifeOf(`/payments/${kind}`, { ...payment, user, agreement: 1 }, { date: seconds('2026-11-21') }, ranged);
  }
  await lifeOf(
    '/transfers',
    { date, fromAccount: 1, toAccount: 2, amount: 50, paymentMethod, notes: 'Savings' },
    { notes: 'Reserve' },
    ranged,
  );
  expect((await call(`GET /transactions?${PAGE}&${RANGES}`)).rows[0]).toMatchObject({
    date: expect.any(Number),
    account: { label: expect.any(String) },
  });
});

test('agreements, timesheets, invoices and revenues', async () => {
  const { call, create, lifeOf, pick, upload } = await served();
  const ranged = { filters: RANGES };
  const customer = await pick('/list/contact-options?roleName=ROLE_CUSTOMER&query=lumen');
  const supplier = await pick('/list/contact-options?roleName=ROLE_SUPPLIER');
  const [category, [tax]] = [await pick('/list/category-options?type=credit'), await call('GET /list/taxes')];
  const { fileName: name, originalFilename, fileType: type, size } = await upload('file', 'terms.pdf');
  const attachments = [{ name, originalFilename, type, size }];
  expect([tax.value2, await call(`GET /files/${name}`)]).toEqual([20, 'content']);

  const service = {
    reference: 'S',
    name: 'Audit',
    quantity: 2,
    purchasePrice: 1,
    salePrice: 100,
    customerTax: tax,
    supplierTax: tax.value,
    total: 240,
  };
  const terms = {
    customer,
    customerCategory: category,
    supplier,
    supplierCategory: 2,
    currency: 1,
    start: date,
    end: date,
    status: 1,
    notes: '',
    services: [service],
    attachments,
  };
  await lifeOf(
    '/agreements',
    { ...terms, number: 'A-1', servicesToDelete: [], attachmentsToDelete: [] },
    { status: 2 },
    ranged,
  );
  const whole = await create('POST /agreements', terms);
  expect((await call(`POST /agreements/${whole.id}/generate-invoices`)).invoices[0].total).toBe(240);

  await pick(`/agreements/options?customer=${customer}`);
  await pick('/services/options?agreement=1');
  const running = (await call(`GET /agreements/services/options?customer=${customer}`)).find(
    ({ agreement }) => agreement.value === 1,
  );
  const entries = [{ agreement: running.agreement, service: running, dayOfMonth: 1, day: 0.5 }];
  const sheet = {
    customer,
    consultant: 'leo',
    month: seconds('2026-12-01'),
    entries,
    days: 0.5,
    status: 0,
    notes: '',
    attachment: null,
  };
  await lifeOf(
    '/timesheets',
    { ...sheet, number: 'T-1' },
    { status: 1 },
    { filters: `${RANGES}&month=${sheet.month}` },
  );
  for (const method of ['POST', 'PUT']) {
    const { id } = await create('POST /timesheets', sheet);
    expect((await call(`POST /timesheets/${id}/send-mail`)).status).toBe(1);
    expect(await call(`POST /timesheets/${id}/generate`)).toMatch(/^%PDF/);
    expect((await call(`${method} /timesheets/${id}/generate-invoices`, {})).invoices[0].total).toBe(390);
  }

  const services = [{ reference: '', name: 'Audit', quantity: 1, price: 100, tax, taxAmount: 20, total: 120 }];
  const invoice = {
    customer,
    currency: 1,
    agreement: 1,
    category,
    orderNumber: '',
    issuedate: date,
    duedate: date,
    services,
    discountType: 1,
    discountValue: 0,
    subtotal: 100,
    tax: 20,
    total: 120,
    status: 0,
    notes: '',
    attachments,
  };
  await lifeOf(
    '/invoices',
    { ...invoice, invoiceNumber: 'I-1' },
    { notes: 'Thanks' },
    { filters: `status=0&${RANGES}` },
  );
  const { id, invoiceNumber } = await create('POST /invoices', invoice);
  expect((await call(`PUT /invoices/${id}/mark-sent`)).status).toBe(5);
  expect((await call(`POST /invoices/${id}/send-mail`)).history.at(-1).event).toBe('mailed');
  expect(await call(`POST /invoices/${id}/generate`)).toMatch(/^%PDF/);
  expect(await call(`GET /files/${invoiceNumber}.pdf`)).toMatch(/^%PDF/);
  expect(await pick(`/invoices/options?customer=${customer}`)).toBe(id);

  const revenue = {
    invoice: id,
    customer,
    account: 1,
    category,
    paymentMethod: 1,
    date,
    amount: 119.5,
    description: '',
    reference: '',
    attachment: name,
    status: 1,
  };
  for (const path of ['/revenue', '/revenues'])
    await call(`DELETE ${path}/${(await create(`POST /invoice/${id}/revenues`, revenue)).id}`);
  await create(`POST /invoice/${id}/revenues`, revenue);
  expect((await call(`GET /revenues?${PAGE}&sort_by=id&${RANGES}`)).rows[0]).toMatchObject({ amount: 119.5, date });
  expect((await call(`PUT /invoices/${id}/mark-paid`)).status).toBe(4);
});

test('the dashboard and the mailbox', async () => {
  const { call, create, upload } = await served();
  expect(await call('GET /dashboard/globals?currencyId=2')).toMatchObject({
    currency: { rate: 1.08 },
    financial_year_start: seconds('2026-01-01'),
  });
  expect(
    (await call(`GET /dashboard/unpaid-invoices?${YEAR}&size=5&page=0&sort_by=days&sort_dir=DESC`)).rows[0],
  ).toMatchObject({ days: expect.any(Number), invoiceNumber: expect.any(String) });
  expect((await call(`GET /dashboard/tinycharts?${YEAR}`)).profitData).toHaveLength(12);
  const spans = ['year', 'month', 'week']
    .map((span) => YEAR.replace('start', `${span}Start`).replace('end', `${span}End`))
    .join('&');
  expect((await call(`GET /dashboard/saleschart?${spans}`)).data).toHaveLength(12);
  expect((await call(`GET /dashboard/counters?${YEAR}`)).revenue).toBeGreaterThan(0);
  expect((await call('GET /dashboard/incomes'))[0]).toHaveProperty('invoiceNumber');
  expect((await call('GET /dashboard/payments'))[0]).toHaveProperty('account');

  const [inbox] = await call('GET /folders');
  const { fileName: name, originalFilename: originalName, fileType: type, size } = await upload('file', 'notes.txt');
  await create('POST /message', {
    to: (await call('GET /me')).uid,
    subject: 'Hello 2026',
    content: 'A **word**',
    attachments: [{ name, originalName, type, size }],
  });
  const [{ uid }] = (await call(`GET /messages/${inbox.uid}?size=5&page=0`)).rows;
  const items = [uid];
  expect((await call('GET /dashboard/messages')).messages[0].subject).toBe('Hello 2026');
  const label = await create('POST /messages/label', { labelName: 'Later', labelColor: '#123456', items: [] });
  expect(await call('GET /labels')).toContainEqual(expect.objectContaining({ uid: label.uid }));
  for (const path of ['mark/important?important=1', 'mark/unread', 'mark/read', `label/${label.id}`])
    await call(`PUT /messages/${path}`, { items });
  expect(await call(`GET /message/${inbox.uid}/id/${uid}`)).toMatchObject({
    readStatus: 1,
    labelId: label.id,
    attachments: [{ originalName }],
  });
  await call('DELETE /messages', { items });
  expect((await call(`GET /messages/${inbox.uid}?labelUid=${label.uid}`)).total).toBe(0);
});

test('administration, settings and signing in', async () => {
  const { call, create, lifeOf, pick, mailedToken } = await served();
  await lifeOf(
    '/languages',
    { name: 'Deutsch', code: 'de', icon: null, status: 'enabled', isdefault: 0 },
    { name: 'Allemand' },
  );
  await lifeOf('/permissions', { name: 'Extra', route: '/extra', description: '', status: 1 }, { status: 0 });
  await lifeOf(
    '/apipermissions',
    { name: 'Extra', route: '/extra', description: '', method: 'GET', status: 1 },
    { status: 0 },
  );
  await call('POST /apipermissions/generate');
  const { uid: roleUid } = await call('GET /roles/ROLE_CONSULTANT');
  const granted = async (list) =>
    (await call(`GET /${list}/options?roleUid=${roleUid}`)).slice(0, 2).map(({ uid }) => uid);
  const grants = { permissions: await granted('permissions'), apipermissions: await granted('apipermissions') };
  await lifeOf('/roles', { name: 'Auditor', description: 'Reads', status: 1, ...grants }, { status: 0 });
  const admin = { adminName: 'paul', adminEmail: 'paul@sud.example', adminFirstname: 'Paul', adminLastname: 'Exemple' };
  const address = { address: '1 rue Basse', address2: '', city: 'Nice', country: 'FR', tax: 'FR00' };
  await lifeOf(
    '/companies',
    {
      name: 'Sud',
      email: 'sud@sud.example',
      domain: 'sud.example',
      currency: 1,
      ...address,
      logo: null,
      status: 'enabled',
      ...admin,
    },
    { city: 'Menton' },
  );
  const language = await pick('/list/language-options');
  expect((await call('GET /list/languages')).length).toBe(2);
  await pick('/list/emailtemplates');
  await lifeOf(
    '/emailtemplates',
    {
      name: 'Final notice',
      description: '',
      translations: [{ idlanguage: language, subject: 'Late', content: 'Please pay.' }],
    },
    {},
    { deletedAt: '/emailtemplate' },
  );

  for (const group of [
    'localization',
    'invoice',
    'company-info',
    'agreement',
    'timesheet',
    'contacts/customer',
    'contacts/supplier',
    'contacts/vendor',
  ]) {
    const { version, ...settings } = await call(`GET /settings/${group}`);
    expect(await call(`PUT /settings/${group}`, settings)).toMatchObject(settings);
  }

  const person = { firstname: 'Nina', lastname: 'Exemple', language, role: 'ROLE_EMPLOYEE', photo: null };
  await lifeOf('/users', { ...person, username: 'gone', email: 'gone@example.com', status: 2 }, { firstname: 'Noé' });
  const email = 'nina@example.com';
  const { id } = await create('POST /users', { ...person, username: 'nina', email, status: 0 });
  const anonymous = { token: null };
  await call('POST /auth/activation', { code: await mailedToken(), email, password: PASSWORD }, anonymous);
  await call(`PUT /users/${id}/generate-password`);
  await call('POST /auth/forget-password', { email }, anonymous);
  await call(`POST /auth/reset-password/${email}`, { token: await mailedToken(), password: `${PASSWORD}!` }, anonymous);
  const first = await call('POST /auth/login', { username: 'nina', password: `${PASSWORD}!` }, anonymous);
  const nina = await call('POST /auth/refresh-token', {}, first);
  expect(await call('GET /user/permissions', undefined, nina)).toContain('/dashboard/timesheet');
  expect(
    (await call('PUT /me', { ...(await call('GET /me', undefined, nina)), lastname: 'Modèle' }, nina)).lastname,
  ).toBe('Modèle');
  await call('POST /auth/logout', {}, nina);
  await call('GET /me', undefined, { ...nina, status: 401 });
});
