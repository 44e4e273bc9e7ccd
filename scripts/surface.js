// What a program can rely on, read from the built command as such a program would meet it: one line for each thing.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

function commandLines(pages) {
  return pages.flatMap(({ path, help }) => {
    const flags = [...help.matchAll(/^ {2}((?:-\w, )?--[\w-]+)/gm)].flatMap(([, names]) => names.split(', '));
    return ['', ...flags].map((flag) => ['comptoir', ...path, flag].join(' ').trim());
  });
}

/** A script may cut a column by its place, so each is kept with its number. */
async function columnLines(pages, run) {
  const lines = [];
  for (const { path, help } of pages) {
    if (path.at(-1) !== 'list' || !help.includes('--csv')) continue;
    const [header] = (await run(...path, '--csv')).replace(/^\ufeff/, '').split(/\r?\n/, 1);
    lines.push(...header.split(',').map((name, index) => `comptoir ${path.join(' ')} | ${index + 1} ${name}`));
  }
  return lines;
}

function routeLines(document) {
  const resolve = (node) =>
    node?.$ref
      ? node.$ref
          .split('/')
          .slice(1)
          .reduce((parent, key) => parent[key], document)
      : node;
  function fieldsOf(node, prefix = '') {
    const { properties = {}, items, anyOf = [], oneOf = [], allOf = [] } = resolve(node) ?? {};
    return [
      ...Object.entries(properties).flatMap(([name, field]) => [
        prefix + name,
        ...fieldsOf(field, `${prefix}${name}.`),
      ]),
      ...[items ?? [], anyOf, oneOf, allOf].flat().flatMap((inner) => fieldsOf(inner, prefix)),
    ];
  }
  const fieldsIn = (body) => Object.values(resolve(body)?.content ?? {}).flatMap(({ schema }) => fieldsOf(schema));
  return Object.entries(document.paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, { parameters = [], requestBody, responses }]) => {
      const route = `${method.toUpperCase()} ${path}`;
      const taken = [...parameters.map((parameter) => resolve(parameter).name), ...fieldsIn(requestBody)];
      const answered = Object.entries(responses).flatMap(([status, body]) => (status < 300 ? fieldsIn(body) : []));
      return [route, ...taken.map((name) => `${route} < ${name}`), ...answered.map((name) => `${route} > ${name}`)];
    }),
  );
}

async function openApiDocument(launcher, env) {
  const server = spawn(process.execPath, [launcher, 'serve', '--port', '0'], {
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  try {
    const [listening] = await once(server.stdout, 'data');
    return await (await fetch(`${JSON.parse(listening).url}/openapi.json`)).json();
  } finally {
    server.kill();
    await once(server, 'close');
  }
}

async function onSample(launcher, work) {
  const home = mkdtempSync(join(tmpdir(), 'comptoir-surface-'));
  const env = { COMPTOIR_HOME: home, COMPTOIR_PROFILE: 'demo', COMPTOIR_LANG: 'en', COMPTOIR_TODAY: '2026-12-01' };
  const run = async (...words) =>
    (await promisify(execFile)(process.execPath, [launcher, ...words], { env, maxBuffer: 2 ** 24 })).stdout;
  try {
    await run('demo');
    return await work(run, env);
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

export function surfaceOf(launcher) {
  return onSample(launcher, async (run, env) => {
    const pages = JSON.parse(await run('__pages'));
    const routes = routeLines(await openApiDocument(launcher, env));
    return new Set([...commandLines(pages), ...(await columnLines(pages, run)), ...routes]);
  });
}

/** The English of each text, by its key. Added languages store their labels under either. */
export function labelsOf(launcher) {
  return onSample(launcher, async (run) => {
    const texts = JSON.parse(await run('language', 'export-labels', 'fr', '--keys'));
    return Object.fromEntries(Object.entries(texts).map(([key, { en }]) => [key, en]));
  });
}
