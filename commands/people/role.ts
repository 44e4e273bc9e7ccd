import type { PermissionSwitch } from '../../src/api/areas/people/permissions.ts';
import { fold, oneLine } from '../../src/domain/plain-text.ts';
import { notFound } from '../../src/domain/problem.ts';
import { commonText } from '../../src/i18n/core/common.ts';
import { permissionText, roleText } from '../../src/i18n/people/people.ts';
import { type Choice, cell } from '../../src/resources/core/cell.ts';
import type { Column, Resource } from '../../src/resources/core/resource.ts';
import { grantLists } from '../../src/resources/people/roles.ts';
import type { Verb } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import { callOptions, printJson } from '../output/json.ts';
import { noteNotices } from '../output/outcome.ts';
import { formatFlags, formatOf, printTable, rowsOf } from '../output/table.ts';
import { writeFlags } from '../verbs/batch.ts';
import { writeVerbs } from '../verbs/write.ts';

const yesOrNo: readonly Choice[] = [
  { value: 1, name: 'yes', label: commonText.yes, tone: 'success' },
  { value: 0, name: 'no', label: commonText.no },
];

function routeOf({ method, route }: PermissionSwitch): string {
  return `${method} ${route}`.trim();
}

const columns: readonly Column<PermissionSwitch>[] = [
  { key: 'route', label: permissionText.route, priority: 1, cell: routeOf },
  { key: 'name', label: commonText.name, priority: 2, cell: (row) => row.label },
  { key: 'granted', label: roleText.granted, priority: 1, cell: (row) => cell.choice(yesOrNo, row.status) },
];

async function switchesOf({ client }: Context, roleUid: string): Promise<PermissionSwitch[]> {
  const lists = Object.values(grantLists).map(({ endpoint }) => client.call(endpoint, { roleUid }));
  return (await Promise.all(lists)).flat();
}

function matching(switches: readonly PermissionSwitch[], typed: string): PermissionSwitch[] {
  const parts = typed.split(/\*+/).map((part) => part.replace(/[^\w\s]/g, '\\$&'));
  const pattern = new RegExp(`^${parts.join('.*')}$`, 'i');
  const found = switches.filter(
    (each) => each.uid === typed || fold(each.label) === fold(typed) || pattern.test(routeOf(each)),
  );
  if (found.length === 0) throw notFound(roleText.noMatch({ typed: oneLine(typed) }));
  return found;
}

const permissions: Verb = {
  name: 'permissions',
  summary: roleText.listSummary,
  arguments: '<ROLE>',
  flags: [{ name: 'all', help: roleText.allHelp }, ...formatFlags],
  examples: ['role permissions biller'],
  async run(context, flags, [role = '']) {
    const rows = (await switchesOf(context, role)).filter(({ status }) => status === 1 || flags.has('all'));
    if (formatOf(context, flags) === 'json') return printJson(context, rows);
    await printTable(context, flags, { title: roleText.labels.one, columns, rows: rowsOf(columns, rows) });
  },
};

function switchVerb(name: 'grant' | 'revoke'): Verb {
  const isGrant = name === 'grant';
  return {
    name,
    summary: isGrant ? roleText.grantSummary : roleText.revokeSummary,
    arguments: '<ROLE> <PERMISSION...>',
    flags: writeFlags,
    details: [roleText.aboutNaming],
    examples: [`role ${name} employee /income/invoices 'GET /invoices*'`],
    async run(context, flags, [id = '', ...typed]) {
      const { uid, version, name: role } = await context.client.call('roles.get', { id });
      const switches = await switchesOf(context, uid);
      const named = new Set(typed.flatMap((each) => matching(switches, each)));
      const held = switches.filter((each) => (named.has(each) ? isGrant : each.status === 1));
      const count = [...named].filter(({ status }) => (status === 1) !== isGrant).length;
      const lists = {
        permissions: held.filter(({ method }) => method === '').map((each) => each.uid),
        apipermissions: held.filter(({ method }) => method !== '').map((each) => each.uid),
      };
      const options = callOptions(flags);
      // A retry must send what the first try did, and the version has moved since.
      const guard = options.idempotencyKey ? {} : { version };
      const answer = await context.client.call('roles.update', { id: uid, ...guard, ...lists }, options);
      const said = isGrant ? roleText.grantedTo : roleText.revokedFrom;
      if (flags.has('json')) printJson(context, answer);
      else context.note(count > 0 ? said({ role, count }) : roleText.unchanged({ role }));
      noteNotices(context, answer);
    },
  };
}

export function verbs(resource: Resource): Verb[] {
  const writes = writeVerbs(resource, {
    flags: [],
    updateExample: '--status disabled',
    complete: async (_context, _flags, { verb, body, original }) =>
      verb === 'duplicate'
        ? { permissions: original?.permissions, apipermissions: original?.apipermissions, ...body }
        : body,
  });
  return [...writes, permissions, switchVerb('grant'), switchVerb('revoke')];
}
