import type { DueReminder } from '../../src/api/areas/sales/sending.ts';
import { commonText } from '../../src/i18n/core/common.ts';
import { mailText } from '../../src/i18n/mail/mail.ts';
import { invoiceText } from '../../src/i18n/sales/invoices.ts';
import { cell } from '../../src/resources/core/cell.ts';
import { idColumn } from '../../src/resources/core/common.ts';
import type { Column, Resource } from '../../src/resources/core/resource.ts';
import type { Verb } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import { wrongUsage } from '../core/failure.ts';
import type { Flags } from '../core/flags.ts';
import { callOptions, printJson } from '../output/json.ts';
import { noteNotices } from '../output/outcome.ts';
import { printTable, rowsOf } from '../output/table.ts';
import { forEachTarget, readTargets, type Targets, writeFlags } from '../verbs/batch.ts';
import { allPages } from '../verbs/list.ts';
import { announce } from '../verbs/write.ts';

const columns: readonly Column<DueReminder>[] = [
  idColumn,
  { key: 'invoiceNumber', label: commonText.number, priority: 1, cell: (row) => row.invoiceNumber },
  { key: 'customer', label: commonText.customer, priority: 1, cell: (row) => cell.option(row.customer) },
  { key: 'email', label: commonText.email, priority: 3, cell: (row) => row.email },
  {
    key: 'amountDue',
    label: invoiceText.amountDue,
    priority: 1,
    cell: (row) => cell.money(row.amountDue, row.currency),
  },
  { key: 'duedate', label: invoiceText.dueDate, priority: 2, cell: (row) => cell.day(row.duedate) },
  { key: 'lastReminder', label: mailText.lastReminder, priority: 2, cell: (row) => cell.day(row.lastReminder) },
];

/** Read whole before the first is sent, as each reminder takes its invoice off the list. */
async function dueReminders(context: Context, flags: Flags): Promise<DueReminder[]> {
  const listing = { endpoint: 'sending.dueReminders', input: { customer: flags.text('customer') } } as const;
  const due: DueReminder[] = [];
  for await (const page of allPages<DueReminder>(context, listing, { dates: callOptions(flags).dates })) {
    if (due.length === 0) noteNotices(context, page);
    due.push(...page.rows);
  }
  if (due.length === 0) context.note(mailText.noneDue);
  return due;
}

async function printDue(context: Context, flags: Flags): Promise<void> {
  const due = await dueReminders(context, flags);
  if (flags.has('json')) return printJson(context, due);
  await printTable(context, flags, { title: mailText.dueReminders, columns, rows: rowsOf(columns, due) });
}

async function targetsOf(context: Context, flags: Flags, args: readonly string[]): Promise<Targets> {
  if (args.length > 0) return readTargets(context, args);
  return { ids: (await dueReminders(context, flags)).map(({ id }) => String(id)), isBatch: true };
}

export function verbs(resource: Resource): Verb[] {
  const remind: Verb = {
    name: 'remind',
    summary: mailText.remindSummary,
    arguments: '[ID...]',
    flags: [
      { name: 'overdue', help: mailText.overdueHelp },
      { name: 'customer', value: 'CUSTOMER', help: mailText.customerHelp },
      { name: 'dry-run', help: mailText.dryRunHelp },
      { name: 'template', value: 'NAME', help: mailText.templateHelp },
      ...writeFlags,
    ],
    details: [mailText.aboutRemind],
    examples: ['invoice remind 42', 'invoice remind --overdue --dry-run', 'invoice remind --overdue'],
    async run(context, flags, args) {
      if (flags.has('overdue') === args.length > 0) throw wrongUsage(mailText.idsOrOverdue);
      const stray = args.length > 0 && ['customer', 'dry-run'].find((name) => flags.has(name));
      if (stray) throw wrongUsage(mailText.needsOverdue({ flag: `--${stray}` }));
      if (flags.has('dry-run')) return printDue(context, flags);
      await forEachTarget(context, flags, await targetsOf(context, flags, args), async (id, options) => {
        const invoice = await context.client.call(
          'sending.reminder',
          { id, template: flags.text('template') },
          options,
        );
        await announce(context, flags, resource, invoice, mailText.reminded);
        noteNotices(context, invoice);
        return invoice;
      });
    },
  };
  return [remind];
}
