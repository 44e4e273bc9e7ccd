import { expect, test } from 'vitest';
import { splitRoute } from '../../../src/api/core/endpoint.ts';
import { areas, loadAllEndpoints } from '../../../src/api/index.ts';
import { postgresUrl } from '../../support/database.ts';
import { november, openFirmWithAgreement } from '../../support/firm.ts';
import { listeningFirm } from '../../support/served-firm.ts';
import { casesOf } from './cases.ts';

const endpoints = [...(await loadAllEndpoints())];

async function firmWithRecords(onPostgres) {
  const firm = await openFirmWithAgreement({ onPostgres });
  await firm.draft();
  await firm.call('revenues.create', { invoice: (await firm.issued()).id, amount: 100 });
  await firm.call('timesheets.create', { customer: 'lumen', month: '2026-11', entries: november });
  return firm;
}

/** With a cluster, each call goes to both engines. */
const openFirms = () => Promise.all((postgresUrl ? [false, true] : [false]).map(firmWithRecords));

test.each(Object.keys(areas))(
  '%s: a bad field is refused, and none makes a call fail',
  { timeout: 600_000 },
  async (area) => {
    const own = endpoints.filter(([name]) => name.startsWith(`${area}.`));
    const deletionsLast = own.sort(
      ([, one], [, other]) => one.route.startsWith('DELETE') - other.route.startsWith('DELETE'),
    );
    const faults = [];
    let firms = await openFirms();
    for (const [name, endpoint] of deletionsLast) {
      for (const { path, bad, value, mayPass } of casesOf(endpoint.input)) {
        const answers = await Promise.all(firms.map((firm) => firm.send(name, value)));
        const statuses = answers.map(({ status }) => status);
        const isFault = statuses.some(
          (status) => status >= 500 || (status < 400 && !mayPass) || status !== statuses[0],
        );
        if (isFault)
          faults.push(
            `${name} ${path} = ${JSON.stringify(bad).slice(0, 40)}: ${statuses} ${answers.map(({ body }) => body.detail ?? '').join(' ')}`,
          );
        // An earlier call signed the user out, and the rest would reach no handler.
        if (answers[0].body.code === 'not-signed-in' && endpoint.access !== 'public') firms = await openFirms();
      }
    }
    expect(faults.length, faults.join('\n')).toBe(0);
    for (const firm of firms) expect((await firm.server.check()).faults).toEqual([]);
  },
);

test('over HTTP, a bad body, query or path is refused by every endpoint', { timeout: 600_000 }, async () => {
  const { request } = await listeningFirm();
  const bodies = ['{', '[]', 'null', '"text"', '{"__proto__":{"a":1}}', '{"\\u0000":1}', Buffer.from([0xff, 0xfe])];
  const faults = [];
  for (const [, endpoint] of endpoints) {
    const { method, path: pattern } = splitRoute(endpoint.route);
    const at = (parameter) => pattern.replace(/\{\w+\}/g, parameter);
    const needsBody = Object.entries(endpoint.input.shape).some(
      ([name, field]) => !pattern.includes(`{${name}}`) && !field.safeParse(undefined).success,
    );
    const requests = [
      [`${at('1')}?unknown=%00`],
      ...(needsBody ? [[at('1')]] : []),
      ...(pattern.includes('{') ? ['%00', '%E0%A4', '9'.repeat(30)].map((parameter) => [at(parameter)]) : []),
      ...(method === 'GET' ? [] : bodies.map((body) => [at('1'), body])),
      ...(method === 'GET' ? [] : [[at('1'), '--cut', { 'content-type': 'multipart/form-data; boundary=cut' }]]),
    ];
    for (const [path, body, headers] of requests) {
      const response = await request(method, path, body, headers);
      const text = await response.text();
      if (response.status < 400 || response.status >= 500)
        faults.push(`${method} ${path} ${body}: ${response.status} ${text.slice(0, 80)}`);
    }
  }
  expect(faults.length, faults.join('\n')).toBe(0);
});
