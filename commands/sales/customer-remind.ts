import type { CustomerReminder } from '../../src/api/areas/sales/customer-accounts.ts';
import type { Input } from '../../src/api/index.ts';
import { programText } from '../../src/i18n/command-line/program.ts';
import { customerReminderText as words } from '../../src/i18n/sales/customer-reminders.ts';
import {
  firmnessFields,
  numbersOf,
  reminderColumns,
  reminderRows,
} from '../../src/resources/sales/customer-reminders.ts';
import type { Verb } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import { wrongUsage } from '../core/failure.ts';
import type { Flags } from '../core/flags.ts';
import { callOptions, printJson } from '../output/json.ts';
import { noteNotices } from '../output/outcome.ts';
import { printTable, rowsOf } from '../output/table.ts';
import { forEachTarget, readTargets, type Targets, writeFlags } from '../verbs/batch.ts';
import { readBody } from '../verbs/body.ts';

type Firmness = Omit<Input<'customerAccounts.remind'>, 'id'>;

async function printDue(context: Context, flags: Flags, firmness: Firmness, named: Targets | undefined): Promise<void> {
  const due: CustomerReminder[] = [];
  for (const customer of named?.ids ?? [undefined]) {
    const answer = await context.client.call(
      'customerAccounts.dueReminders',
      { ...firmness, customer },
      { dates: callOptions(flags).dates },
    );
    due.push(...answer.rows);
    noteNotices(context, answer);
  }
  if (due.length === 0) context.note(words.noneDue);
  if (flags.has('json')) return printJson(context, due);
  const columns = reminderColumns(flags.has('interest'));
  await printTable(context, flags, { title: words.title, columns, rows: rowsOf(columns, reminderRows(due)) });
}

async function allDue(context: Context, firmness: Firmness): Promise<Targets> {
  const { rows, notices = [] } = await context.client.call('customerAccounts.dueReminders', firmness);
  // Each reminder tells of its own customer's credit when it leaves.
  noteNotices(context, { notices: notices.filter(({ code }) => code !== 'customer-credit') });
  if (rows.length === 0) context.note(words.noneDue);
  return { ids: rows.map(({ customer }) => String(customer.value)), isBatch: true };
}

export function verbs(): Verb[] {
  const remind: Verb = {
    name: 'remind',
    summary: words.summary,
    arguments: '[ID...]',
    flags: [
      { name: 'overdue', help: words.overdueHelp },
      { name: 'dry-run', help: words.dryRunHelp },
      { name: 'step', value: 'N', help: words.stepHelp },
      { name: 'interest', value: 'RATE', help: words.interestHelp },
      ...writeFlags,
    ],
    details: [words.about],
    examples: ['customer remind --dry-run', 'customer remind', 'customer remind lumen --step 3 --interest 12.15'],
    async run(context, flags, args) {
      if (flags.has('overdue') && args.length > 0)
        throw wrongUsage(programText.exclusive({ one: 'ID', other: '--overdue' }));
      const named = args.length > 0 ? await readTargets(context, args) : undefined;
      const firmness: Firmness = await readBody(context, flags, firmnessFields);
      if (flags.has('dry-run')) return printDue(context, flags, firmness, named);
      await forEachTarget(context, flags, named ?? (await allDue(context, firmness)), async (id, options) => {
        const answer = await context.client.call('customerAccounts.remind', { ...firmness, id }, options);
        const { sent, step, customer, email } = answer;
        if (sent && !flags.has('json')) {
          context.note(
            words.sentTo({ step: words.steps[step], name: customer.label, email, numbers: numbersOf(answer) }),
          );
          if (!context.streams.terminal) context.print(String(answer.id));
        }
        noteNotices(context, answer);
        return answer;
      });
    },
  };
  return [remind];
}
