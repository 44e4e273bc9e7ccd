import { afterAll, describe, expect, test } from 'vitest';
import { writes } from '../../../src/api/core/endpoint.ts';
import { download } from '../../../src/api/core/shapes.ts';
import { shapeOf } from '../../../src/api/core/wire.ts';
import { textOf } from '../../templates/pdf/read-pdf.ts';
import { inputsFor, inputWith, slotsOf } from './inputs.ts';
import { recordsFor } from './records.ts';
import { endpoints, openWorld, SAMPLE, TWIN } from './world.ts';

const MISSING = 987_654_321;
const MAX_RECORDS_PER_FILTER = 8;

const guarded = endpoints.filter(({ access }) => access !== 'public');
const ofCompanies = guarded.filter(({ access }) => access !== 'superadmin');

const world = await openWorld();
afterAll(world.close);

function isOpenTo({ access }, role) {
  return access === 'signed-in' || (Array.isArray(access) && access.includes(role));
}

function isReading(endpoint) {
  return !writes(endpoint) || endpoint.output === download;
}

/** An input that works for the caller or, failing that, one that only the state of the books refuses. */
async function workingCall(caller, endpoint) {
  const tried = [];
  for (const input of await inputsFor(world, caller, endpoint)) {
    tried.push({ input, ...(await world.attempt(caller, endpoint, input)) });
    if (tried.at(-1).status < 400) return tried.at(-1);
  }
  const refused = tried.find(({ status }) => status === 422);
  if (refused) return refused;
  throw new Error(`${endpoint.name} cannot be exercised; complete its input in specifics.ts: ${tried[0].body.detail}`);
}

/** What an answer tells, less what is drawn at random or read from the clock. */
async function gist({ status, body }) {
  if (body.bytes)
    return { status, text: body.contentType === 'application/pdf' ? await textOf(body) : `${body.bytes}` };
  const steady = (key, value) => (['created', 'updated', 'token'].includes(key) ? undefined : value);
  return { status, text: JSON.stringify(body, steady).replace(/[\da-f-]{32,36}/g, 'random') };
}

/** Ways to ask: for each record of the path, through each filter, and with searches. */
async function questions(caller, endpoint, maxRecords) {
  const inputs = (await inputsFor(world, caller, endpoint)).slice(0, maxRecords);
  const [first] = inputs;
  const fields = shapeOf(endpoint.input);
  if (!isReading(endpoint)) return inputs;
  for (const slot of slotsOf(endpoint)) {
    for (const { keys } of (await recordsFor(world, caller, endpoint, slot)).slice(
      0,
      Math.min(maxRecords, MAX_RECORDS_PER_FILTER),
    ))
      inputs.push(await inputWith(world, caller, endpoint, first, slot, keys[0]));
  }
  if (fields.query)
    inputs.push(...['lumen', 'beffroi', 'INV-0', 'TS-0', 'AGR-0'].map((query) => ({ ...first, query })));
  if (fields.totals) inputs.push({ ...first, totals: true, size: 1000 });
  if (fields.amountMin) inputs.push({ ...first, amountMin: 15_000 });
  return inputs;
}

/** Whatever the caller cannot see can be changed without changing any of their answers. */
async function expectBlindTo(statements, caller, endpoint, inputs) {
  const ask = async () => {
    const answers = [];
    for (const input of inputs) answers.push({ input, ...(await gist(await world.attempt(caller, endpoint, input))) });
    return answers;
  };
  const before = await ask();
  await world.undoing(async () => {
    for (const statement of ['pragma defer_foreign_keys = on', ...statements]) await world.query(statement);
    expect(await ask()).toEqual(before);
  });
}

test('only signing in and recovering an account are public', () => {
  const open = endpoints.filter(({ access }) => access === 'public');
  expect(open.filter(({ route }) => !route.startsWith('POST /auth/'))).toEqual([]);
});

describe('with no token', () => {
  test.for(endpoints)('$name tells and changes nothing', async (endpoint) => {
    const [input] = await inputsFor(world, world.superadmin, endpoint);
    for (const token of [undefined, 'cpt_never-issued']) {
      const { status, body, touched } = await world.attempt({ token }, endpoint, input);
      if (endpoint.access !== 'public') expect(status).toBe(401);
      else if (status < 400) expect(Object.keys(body).filter((key) => key !== 'notices')).toEqual([]);
      expect(touched.filter(({ name }) => name !== 'sign_in_failures')).toEqual([]);
    }
  });
});

describe('with each default role', () => {
  test.for(guarded)('$name opens only to those that it names', async (endpoint) => {
    const { input } = await workingCall(world.superadmin, endpoint);
    for (const [role, caller] of Object.entries(world.staff)) {
      const { status, body, touched } = await world.attempt(caller, endpoint, input);
      if (!isOpenTo(endpoint, role)) expect({ role, status, touched }).toEqual({ role, status: 403, touched: [] });
      expect(status, body.detail).toBeLessThan(500);
      expect(
        touched.filter(({ name, company }) => company !== SAMPLE && name !== 'tokens'),
        role,
      ).toEqual([]);
    }
  });
});

describe('as the accountant', () => {
  test.for(guarded)('$name reads as for a biller, and changes nothing in the books', async (endpoint) => {
    const { input } = await workingCall(world.superadmin, endpoint);
    const { status, touched } = await world.attempt(world.accountant, endpoint, input);
    if (endpoint.access === 'signed-in') return expect(status).toBeLessThan(500);
    if (/^(messages|tokens)\./.test(endpoint.name)) {
      expect(status).not.toBe(403);
      return expect(touched.filter(({ name }) => !/message|label|tokens|sessions|audit_log/.test(name))).toEqual([]);
    }
    expect(touched).toEqual([]);
    if (writes(endpoint) || !isOpenTo(endpoint, 'ROLE_BILLER')) expect(status).toBe(403);
    else expect(status).toBe((await world.attempt(world.staff.ROLE_BILLER, endpoint, input)).status);
  });
});

describe('from another company', () => {
  const outside = (touched) => touched.filter(({ name, company }) => company !== TWIN && name !== 'tokens');

  test.for(ofCompanies)('$name takes a record of ours for one that does not exist', async (endpoint) => {
    const { outsider } = world;
    const { input, touched } = await workingCall(outsider, endpoint);
    expect(outside(touched)).toEqual([]);
    for (const slot of slotsOf(endpoint)) {
      const naming = async (key) => {
        const answer = await world.attempt(
          outsider,
          endpoint,
          await inputWith(world, outsider, endpoint, input, slot, key),
        );
        expect(outside(answer.touched)).toEqual([]);
        const text = (answer.body.detail ?? '').replaceAll(key, 'KEY');
        return { slot: slot.path.join('.'), status: answer.status, text };
      };
      const ours = await recordsFor(world, world.superadmin, endpoint, slot);
      if (ours[0].isShared) continue;
      const missing = await naming(MISSING + (slot.isFile ? '.png' : ''));
      // A call may also ignore it, as a create does with the ids of copied lines.
      if (missing.status >= 400) expect(missing.text, `the call must get as far as ${missing.slot}`).toContain('KEY');
      // Several, as a field may take only some kinds, such as the categories of expenses.
      const ids = ours.slice(0, MAX_RECORDS_PER_FILTER).map(({ keys }) => keys[0]);
      for (const key of new Set([...ids, ...ours.at(-1).keys])) {
        const answer = await naming(key);
        expect(answer.status, `${answer.slot}: ${answer.text}`).toBe(missing.status);
        expect(answer.text.replace(/KEY|\d+/g, '#')).toBe(missing.text.replace(/KEY|\d+/g, '#'));
      }
    }
  });

  test.for(ofCompanies.filter(isReading))('$name answers the same once our company is gone', async (endpoint) => {
    const { outsider, tables } = world;
    const erase = tables.flatMap(({ name, owner }) => (owner ? `delete from ${name} where ${owner} = ${SAMPLE}` : []));
    await expectBlindTo(erase, outsider, endpoint, await questions(outsider, endpoint, 2));
  });
});

describe.for([
  ['ROLE_CONSULTANT', 20],
  ['ROLE_EMPLOYEE', 2],
])('as %s', ([role, maxRecords]) => {
  const reachable = guarded.filter((endpoint) => isOpenTo(endpoint, role));

  test.for(reachable)(
    '$name tells nothing of prices, nor of the timesheets, absences, claims and messages of others',
    async (endpoint) => {
      const caller = world.staff[role];
      const { id } = caller.user;
      const reprice = world.tables.flatMap(({ name, columns }) => {
        // What they spent themselves is no price.
        if (name === 'claims') return [];
        const prices = columns.map((column) => column.name).filter((column) => /_minor$|price$/.test(column));
        return prices.length > 0 ? `update ${name} set ${prices.map((price) => `${price} = ${price} * 3`)}` : [];
      });
      const erase = [
        ...['timesheets', 'absences', 'claims'].map((table) => `delete from ${table} where consultant_id <> ${id}`),
        `delete from messages where user_id <> ${id}`,
      ];
      await expectBlindTo([...reprice, ...erase], caller, endpoint, await questions(caller, endpoint, maxRecords));
    },
  );

  test('no upload opens but photos, icons and what is attached to their own timesheets, claims and messages', async () => {
    const opened = [];
    for (const { name, original_name } of await world.query('select * from files')) {
      const { status } = await world.attempt(world.staff[role], { name: 'files.get' }, { name });
      if (status === 200) opened.push(original_name);
    }
    const own = role === 'ROLE_CONSULTANT' ? ['receipt.txt', 'timesheets.create.png'] : ['messages.send.png'];
    expect(opened.sort()).toEqual(['languages.create.png', ...own, 'users.create.png']);
  });

  test('no document opens by its number but their own timesheets', async () => {
    const caller = world.staff[role];
    const numbered = (table, isOwn) => `select number, ${isOwn} as own from ${table} where company_id = ${SAMPLE}`;
    const documents = await world.query(
      [
        numbered('invoices', 0),
        numbered('credit_notes', 0),
        numbered('timesheets', `consultant_id = ${caller.user.id}`),
      ].join(' union '),
    );
    for (const { number, own } of documents) {
      const { status } = await world.attempt(caller, { name: 'files.get' }, { name: `${number}.pdf` });
      expect(status === 200, number).toBe(own === 1);
    }
  });
});
