import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createClient } from '../../src/client/client.ts';
import { fold } from '../../src/domain/plain-text.ts';
import { Store } from '../../src/server/core/store.ts';
import { openDatabase } from '../../src/server/db/database.ts';
import { openServer } from '../../src/server/index.ts';
import { openSession } from '../../src/server/people/session/sign-in.ts';
import { blankPostgres, blankSqlite } from './blank-books.ts';
import { postgresUrl } from './database.ts';

export const TODAY = '2026-12-01';
export const PASSWORD = 'a long passphrase';

export const lumen = {
  roleName: 'ROLE_CUSTOMER',
  username: 'lumen',
  company: 'Lumen SAS',
  firstname: 'Ana',
  lastname: 'Roy',
  email: 'ap@lumen.example',
  address: '1 rue Haute, 59000 Lille',
  registration: '123456782',
};

export const okapi = {
  roleName: 'ROLE_SUPPLIER',
  username: 'okapi',
  company: 'Okapi EURL',
  firstname: 'Léo',
  lastname: 'Petit',
  email: 'leo@okapi.example',
  address: '2 rue Basse, 59000 Lille',
  registration: '987654324',
  phone: '+33 3 20 00 00 00',
  website: 'https://okapi.example',
};

/** What set-up leaves out, and a French invoice must state. */
export const legalDetails = { address: '3 rue Neuve', siren: '123456782', tax: 'FR11123456782' };

export const dataEngineer = {
  name: 'Data engineer',
  quantity: 210,
  salePrice: 650,
  purchasePrice: 520,
  customerTax: '20%',
  supplierTax: '20%',
};

/** November 2026's working days, with half of the 27th: 19.5 days. */
export const november = [2, 3, 4, 5, 6, 9, 10, 12, 13, 16, 17, 18, 19, 20, 23, 24, 25, 26, 27, 30].map(
  (dayOfMonth) => ({
    service: 'Data engineer',
    dayOfMonth,
    day: dayOfMonth === 27 ? 0.5 : 1,
  }),
);

/** A server on an empty database of its own. Inside a test it is closed with the test; from a hook, call `close`. */
export async function openEmptyServer({
  today = TODAY,
  mailUrl = undefined,
  closeWithTest = true,
  onPostgres = Boolean(postgresUrl),
} = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'comptoir-test-'));
  const postgres = onPostgres && (await blankPostgres());
  const options = {
    database: postgres ? { url: postgres.url } : { file: join(folder, 'comptoir.db') },
    today,
    mailUrl,
  };
  if (!postgres) await blankSqlite(options.database.file);
  const server = await openServer(options);
  const database = await openDatabase(options.database);
  const close = async () => {
    await server.close();
    await database.close();
    if (postgres) await postgres.drop();
    rmSync(folder, { recursive: true, force: true });
  };
  if (closeWithTest) onTestFinished(close);

  const clientFor = (token, language = 'en') => {
    const transport = { send: (call) => server.dispatch(call), close: async () => undefined };
    const client = createClient(transport, { token: () => token, renewed: async () => undefined }, () => language);
    /** The problem that a call answers; it fails the test if the call succeeds. */
    const refusal = async (name, input = {}) => {
      const { status, body } = await client.send(name, input);
      if (status < 400) throw new Error(`${name} succeeded with ${status}`);
      return body;
    };
    return {
      token,
      send: client.send,
      call: (name, input = {}, how = undefined) => client.invoke(name, input, how),
      refusal,
    };
  };

  return {
    server,
    options,
    folder,
    close,
    clientFor,
    /** Straight to the tables, for what no call shows or does. */
    inDatabase: (work) => database.transaction('write', ({ db }) => work(db)),
    inTransaction: (work) => database.transaction('write', work),
    setToday: (day) => {
      options.today = day;
    },
    /** A new active user of the first company, signed in with a default role such as `ROLE_CONSULTANT`. */
    signInAs: (role, username = role.slice(5).toLowerCase()) =>
      database.transaction('write', async (transaction) => {
        const store = new Store(transaction, { companyId: 1, username: 'test', lockedMonth: null });
        const { id } = await store.from('roles').select('id').where('name', '=', role).executeTakeFirstOrThrow();
        const email = `${username}@example.com`;
        const user = await store.insert('users', {
          username,
          username_key: fold(username),
          email,
          email_key: email,
          firstname: username,
          lastname: 'Test',
          role_id: id,
          language_id: 1,
          status: 1,
        });
        return { ...clientFor(await openSession(transaction, user, 'brief')), user };
      }),
  };
}

/** A French company as set-up leaves it, called as its superadmin. */
export async function openFirm({ setUp = {}, ...options } = {}) {
  const empty = await openEmptyServer(options);
  const admin = {
    company: 'Atelier Nord',
    country: 'FR',
    admin: 'claire',
    email: 'claire@example.com',
    password: PASSWORD,
  };
  return { ...empty, ...empty.clientFor(await empty.server.setUp({ ...admin, ...setUp }, 'en')) };
}

/** The same with a customer, a supplier and an active agreement between them. */
export async function openFirmWithAgreement(options = {}) {
  const firm = await openFirm(options);
  await firm.call('contacts.create', lumen);
  await firm.call('contacts.create', okapi);
  const agreement = await firm.call('agreements.create', {
    customer: 'lumen',
    supplier: 'okapi',
    start: '2026-09-01',
    end: '2027-08-31',
    status: 1,
    services: [dataEngineer],
  });
  const draft = (fields = {}) =>
    firm.call('invoices.create', {
      customer: 'lumen',
      agreement: agreement.id,
      services: [{ name: 'Data engineer', quantity: 19.5, price: 650, tax: '20%' }],
      ...fields,
    });
  /** By default for 15,210.00. */
  const issued = async (fields = {}) => firm.call('invoices.markSent', { id: (await draft(fields)).id });
  return { ...firm, agreement, draft, issued };
}
