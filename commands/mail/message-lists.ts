import type { Message } from '../../src/api/areas/mail/messages.ts';
import { folderUids } from '../../src/domain/mail/messages.ts';
import { verbText } from '../../src/i18n/command-line/verbs.ts';
import { commonText } from '../../src/i18n/core/common.ts';
import { mailboxText } from '../../src/i18n/mail/mailbox.ts';
import { messageCommandText as words } from '../../src/i18n/mail/mailbox-commands.ts';
import { verbatim } from '../../src/i18n/text.ts';
import { type Choice, cell } from '../../src/resources/core/cell.ts';
import { idColumn } from '../../src/resources/core/common.ts';
import type { Column } from '../../src/resources/core/resource.ts';
import { partyOf } from '../../src/resources/mail/messages.ts';
import type { Verb } from '../core/command.ts';
import { printJson } from '../output/json.ts';
import { formatFlags, printTable } from '../output/table.ts';
import { listFlags, printList } from '../verbs/list.ts';

const readStatuses: readonly Choice[] = [
  { value: 0, name: 'unread', label: mailboxText.unread, tone: 'info' },
  { value: 1, name: 'read', label: mailboxText.read },
];
const starred: Choice = { value: 1, name: 'important', label: verbatim('★'), tone: 'warning' };

const columns: readonly Column<Message>[] = [
  idColumn,
  { key: 'created', label: commonText.date, sort: 'created', priority: 1, cell: (row) => cell.instant(row.created) },
  { key: 'party', label: mailboxText.party, priority: 1, cell: (row) => partyOf(row).name },
  { key: 'subject', label: mailboxText.subject, sort: 'subject', priority: 1, cell: (row) => row.subject },
  { key: 'status', label: commonText.status, priority: 1, cell: (row) => cell.choice(readStatuses, row.readStatus) },
  {
    key: 'important',
    label: starred.label,
    priority: 2,
    cell: (row) => (row.important === 1 ? { kind: 'choice', value: starred } : null),
  },
  { key: 'label', label: mailboxText.label, priority: 2, cell: (row) => row.label?.name ?? null },
  { key: 'uid', label: commonText.uid, priority: 'pipe', cell: (row) => row.uid },
];

export const list: Verb = {
  name: 'list',
  summary: words.list,
  arguments: '[FOLDER]',
  flags: [
    { name: 'query', value: 'WORDS', help: verbText.queryHelp },
    { name: 'label', value: 'NAME', field: 'labelUid', help: words.labelHelp },
    { name: 'unread', help: words.unreadHelp },
    ...listFlags(columns),
  ],
  details: [
    words.foldersAre({ folders: folderUids.join(', ') }),
    verbText.pipedColumns({ keys: columns.map(({ key }) => key).join(', ') }),
  ],
  examples: ['message list --unread', 'message list sent --all'],
  complete: (args) => (args.length === 0 ? folderUids : []),
  run(context, flags, [folder = 'inbox']) {
    const input = { folder, query: flags.text('query'), labelUid: flags.text('label'), unread: flags.toggle('unread') };
    return printList(context, flags, { title: mailboxText.messages, endpoint: 'messages.list', input, columns });
  },
};

export const folders: Verb = {
  name: 'folders',
  summary: words.folders,
  flags: formatFlags,
  examples: ['message folders'],
  async run(context, flags) {
    const found = await context.client.call('messages.folders', {});
    if (flags.has('json')) return printJson(context, found);
    await printTable(context, flags, {
      title: mailboxText.folders,
      columns: [
        { key: 'uid', label: commonText.uid, priority: 1 },
        { key: 'name', label: commonText.name, priority: 1 },
        { key: 'unread', label: mailboxText.unread, priority: 1 },
      ],
      rows: found.map(({ uid, name, messages }) => [uid, name, cell.number(messages)]),
    });
  },
};

export const labels: Verb = {
  name: 'labels',
  summary: words.labels,
  flags: formatFlags,
  examples: ['message labels'],
  async run(context, flags) {
    const found = await context.client.call('messages.labels', {});
    if (flags.has('json')) return printJson(context, found);
    await printTable(context, flags, {
      title: mailboxText.labels,
      columns: [
        idColumn,
        { key: 'name', label: commonText.name, priority: 1 },
        { key: 'color', label: mailboxText.color, priority: 1 },
      ],
      rows: found.map(({ id, name, color }) => [cell.id(id), name, cell.color(color)]),
    });
  },
};
