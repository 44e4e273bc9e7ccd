import type { LanguageRecord } from '../../../api/areas/people/languages.ts';
import type { Parsed } from '../../../api/index.ts';
import { invalidField, refused } from '../../../domain/problem.ts';
import { peopleRuleText } from '../../../i18n/people/rules.ts';
import { isLanguage } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { listPage, pickable, whereGiven } from '../../core/listing.ts';
import { find } from '../../core/lookup.ts';
import { checkUnique, enabledStatus, recordHandlers, stampsOf } from '../../core/records.ts';
import { bit } from '../../db/columns.ts';
import { fileFor } from '../../files/attachments.ts';
import type { Changes, Row } from '../../tables.ts';
import { chooseLanguage } from './choice.ts';
import { labelsOf, labelsToStore } from './labels.ts';

type Language = Row<'languages'>;

async function present(_: Context, row: Language): Promise<LanguageRecord> {
  const { name, code, icon } = row;
  return {
    ...stampsOf(row),
    name,
    code,
    icon,
    isdefault: row.is_default,
    status: enabledStatus(row.enabled),
    labelCount: isLanguage(code) ? null : Object.keys((await labelsOf(row)).labels).length,
  };
}

function checkAdded({ code, name }: Language): void {
  if (isLanguage(code)) throw refused('built-in-language', peopleRuleText.builtInLanguage({ name }));
}

async function columns(
  context: Context,
  fields: Partial<Parsed<'languages.create'>>,
  row: Language | undefined,
): Promise<Changes<'languages'>> {
  const { store } = context;
  const code = fields.code?.toLowerCase();
  if (row && code !== undefined && code !== row.code) checkAdded(row);
  await checkUnique(store.from('languages'), ['code', 'code'], code, row);
  await checkUnique(store.from('languages'), ['name', 'name'], fields.name, row);
  if (row?.is_default && fields.isdefault === false) throw invalidField('isdefault', peopleRuleText.defaultLanguage);
  const isDefault = fields.isdefault ?? row?.is_default === 1;
  if (isDefault && !(fields.status ?? row?.enabled ?? true))
    throw invalidField('status', peopleRuleText.defaultLanguage);
  if (isDefault && !row?.is_default)
    await store.update('languages', await chooseLanguage(context, undefined), { is_default: 0 });
  return {
    name: fields.name,
    code,
    icon: await fileFor(context, fields.icon, { field: 'icon', current: row?.icon, image: true }),
    is_default: bit(isDefault),
    enabled: bit(fields.status),
  };
}

function offered({ store }: Context, typed: string | undefined): Promise<Language[]> {
  const enabled = store.from('languages').where('enabled', '=', 1);
  return pickable('languages', enabled.orderBy('is_default', 'desc').orderBy('id'), typed);
}

export const handlers: Handlers<'languages'> = {
  ...recordHandlers({
    table: 'languages',
    columns,
    present,
    removing: async (_, row) => {
      checkAdded(row);
      if (row.is_default) throw refused('in-use', peopleRuleText.defaultLanguage);
    },
  }),
  list: (context, input) =>
    listPage(context, input, {
      table: 'languages',
      query: whereGiven(context.store.from('languages'), { enabled: bit(input.status) }),
      sorts: { id: 'id', name: 'search', code: 'code', isdefault: 'is_default', status: 'enabled' },
      order: ['id', 'asc'],
      present,
    }),
  options: async (context, { query }) =>
    (await offered(context, query)).map(({ id, name, code }) => ({ value: id, label: name, code })),
  all: async (context, { query }) =>
    (await offered(context, query)).map(({ id, name, code, icon }) => ({
      value: id,
      label: name,
      id,
      name,
      code,
      icon,
    })),
  labels: async (context, { id }) => labelsOf(await find(context, 'languages', id)),
  setLabels: async (context, { id, labels }) => {
    const row = await find(context, 'languages', id);
    checkAdded(row);
    const changes = { labels: JSON.stringify(await labelsToStore(labels)) };
    return present(context, await context.store.update('languages', row, changes));
  },
};
