import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadAllEndpoints } from '../../../src/api/index.ts';
import { setUpSample } from '../../../src/server/admin/sample/index.ts';
import { loadHandler } from '../../../src/server/areas.ts';
import { openDatabase } from '../../../src/server/db/database.ts';
import { dispatch } from '../../../src/server/dispatch.ts';
import { letters } from '../../../src/server/letters.ts';
import { openSession } from '../../../src/server/people/session/sign-in.ts';
import { TODAY } from '../../support/firm.ts';
import { inputsFor, inputWith, slotsOf } from './inputs.ts';
import { preparations } from './specifics.ts';
import { describeTables, makeTwin, OFFSET, rowsOf, watchWrites } from './tables.ts';

export const endpoints = [...(await loadAllEndpoints())].map(([name, endpoint]) => ({ name, ...endpoint }));

export const SAMPLE = 1;
export const TWIN = SAMPLE + OFFSET;

/** One transaction that stays open until `end`, so that whatever a call does can be looked at and then undone. */
function holdTransaction(database) {
  return new Promise((opened) => {
    const held = database.transaction(
      'write',
      (transaction) => new Promise((finish) => opened({ transaction, end: () => Promise.all([held, finish()]) })),
    );
  });
}

async function inSavepoint(db, work, isKept) {
  await rowsOf(db, 'savepoint step');
  let isDone = false;
  try {
    const result = await work();
    isDone = true;
    return result;
  } finally {
    if (!isDone || !isKept) await rowsOf(db, 'rollback to step');
    await rowsOf(db, 'release step');
  }
}

/** Each file is named after the call that attaches it. */
async function withUploads(world, caller, endpoint, input) {
  const slot = slotsOf(endpoint).find(({ isFile }) => isFile);
  if (!slot) return input;
  const file = { name: `${endpoint.name}.png`, bytes: Buffer.from('a picture') };
  const { body } = await world.send(caller, { name: 'files.uploadImage' }, { file });
  return inputWith(world, caller, endpoint, input, slot, body.fileName);
}

/** Adds a record of each kind that can be created: the sample lacks a few, and a new one is not in use yet. */
async function createOneOfEach(world, caller) {
  for (const endpoint of endpoints.filter(({ creates }) => creates)) {
    // One that cannot be created fails in its own tests, where the reason shows.
    for (const input of await inputsFor(world, caller, endpoint, 'Kept').catch(() => [])) {
      if ((await world.send(caller, endpoint, await withUploads(world, caller, endpoint, input))).status < 400) break;
    }
  }
}

async function signInEveryone(world, transaction) {
  const { query } = world;
  const signIn = async (username) => {
    const [user] = await query(`select * from users where username = '${username}'`);
    return { user, company: user.company_id, token: await openSession(transaction, user, 'brief') };
  };
  const giveRole = (username, role) =>
    query(`update users set role_id = (select id from roles where name = '${role}' and company_id = users.company_id)
           where username = '${username}'`);
  const superadmin = await signIn('claire');
  await createOneOfEach(world, superadmin);
  for (const [name, input] of preparations) {
    const { status, body } = await world.send(superadmin, { name }, input);
    if (status >= 400) throw new Error(`${name}: ${body.detail}`);
  }
  await makeTwin(transaction.db, world.tables);
  await giveRole('twin-claire', 'ROLE_ADMIN');
  await giveRole('victor', 'ROLE_ADMIN');
  await giveRole('omar', 'ROLE_ACCOUNTANT_READ_ONLY');
  await query(`delete from roles where name = 'ROLE_SUPERADMIN' and company_id = ${TWIN}`);
  return {
    superadmin,
    /** The admin of the other company. */
    outsider: await signIn('twin-claire'),
    accountant: await signIn('omar'),
    staff: {
      ROLE_ADMIN: await signIn('victor'),
      ROLE_BILLER: await signIn('bastien'),
      ROLE_CONSULTANT: await signIn('leo'),
      ROLE_EMPLOYEE: await signIn('zoe'),
    },
  };
}

/** The sample company and its twin, on SQLite, with their people signed in. Mail goes to a folder. */
export async function openWorld() {
  const folder = mkdtempSync(join(tmpdir(), 'comptoir-access-'));
  const mailFolder = join(folder, 'mail');
  const options = {
    database: { file: join(folder, 'comptoir.db') },
    today: TODAY,
    mailUrl: pathToFileURL(mailFolder).href,
  };
  const database = await openDatabase(options.database);
  await setUpSample({ database, options }, loadHandler, { mailFolder }, 'en');
  const { transaction, end } = await holdTransaction(database);
  const { db } = transaction;
  const nested = { transaction: (mode, work) => inSavepoint(db, () => work({ ...transaction, mode }), true) };
  const world = {
    tables: await describeTables(db),
    query: (query) => rowsOf(db, query),
    send: ({ token }, { name }, input) =>
      dispatch({ database: nested, options, letters }, { endpoint: name, input, token, language: 'en', dates: 'iso' }),
    undoing: (work) => inSavepoint(db, work, false),
    /** Makes a call and undoes it. Answers what it said, and which tables of which companies it wrote to. */
    attempt: (caller, endpoint, input) =>
      world.undoing(async () => {
        await world.query('delete from touched');
        const answer = await world.send(caller, endpoint, input);
        return { ...answer, touched: await world.query('select distinct * from touched') };
      }),
    async close() {
      await end();
      await database.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  const people = await signInEveryone(world, transaction);
  await watchWrites(db, world.tables);
  return { ...world, ...people };
}
