import type { Bill } from '../../src/api/areas/books/month.ts';
import type { Failure } from '../../src/api/core/shapes.ts';
import type { Output } from '../../src/api/index.ts';
import { saveDownload } from '../../src/client/files.ts';
import type { Month } from '../../src/domain/calendar.ts';
import { inField } from '../../src/domain/problem.ts';
import { parseDay, parseMonth } from '../../src/domain/typed-values.ts';
import { ledgerText } from '../../src/i18n/books/ledger.ts';
import { monthText, monthCommandText as words } from '../../src/i18n/books/month.ts';
import { platformText } from '../../src/i18n/books/platform.ts';
import { commonText } from '../../src/i18n/core/common.ts';
import { validationText } from '../../src/i18n/core/validation.ts';
import { billText } from '../../src/i18n/purchases/bills.ts';
import { strictText } from '../../src/i18n/sales/findings.ts';
import { verbatim } from '../../src/i18n/text.ts';
import {
  billColumns,
  billName,
  boardColumns,
  boardTotals,
  findingsIn,
  isHeld,
  lockState,
  shownBillColumns,
  shownBoardColumns,
  unseenOn,
} from '../../src/resources/books/month.ts';
import { purchaseColumns } from '../../src/resources/books/month-bills.ts';
import { besides } from '../../src/resources/core/findings.ts';
import type { Command, Verb } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import { Exit, exitCodeOfStatus, Reported } from '../core/failure.ts';
import type { Flag, Flags } from '../core/flags.ts';
import { confirm, yesFlag } from '../core/prompt.ts';
import { callOptions, jsonFlag, printJson } from '../output/json.ts';
import { changedNothing, noteNotices } from '../output/outcome.ts';
import { formatFlags, isDrawn, printTable, rowsOf } from '../output/table.ts';
import { writeFlags } from '../verbs/batch.ts';
import { strictFlag } from '../verbs/strict.ts';

const dryRunFlag: Flag = { name: 'dry-run', help: words.dryRunHelp };

export async function readMonth(context: Context, typed = 'last'): Promise<Month> {
  const { today } = await context.globals();
  return inField('MONTH', () => parseMonth(typed, today));
}

/** Says each row's failure, and ends with the exit code of the first. */
function reportFailures(context: Context, rows: readonly (readonly [name: string, error: Failure | null])[]): void {
  const failed = rows.flatMap(([name, error]) => (error ? [{ name, ...error }] : []));
  for (const { name, detail } of failed) context.note(validationText.field({ field: name, reason: verbatim(detail) }));
  if (!failed[0]) return;
  context.note(monthText.failedCount({ count: failed.length }));
  throw new Reported(exitCodeOfStatus(failed[0].status));
}

async function savePdfs(context: Context, bills: readonly Bill[], folder: string): Promise<void> {
  const { pdf_format: format } = await context.client.call('settings.invoice', {});
  for (const [index, { invoice, isDraft }] of bills.entries()) {
    if (!invoice) continue;
    context.progress(index, bills.length);
    const file = await context.client.call('invoices.export', { id: invoice.value, format: isDraft ? 'pdf' : format });
    context.note(verbatim(await saveDownload(file, folder)));
    noteNotices(context, file);
  }
}

const status: Verb = {
  name: 'status',
  summary: words.status,
  arguments: '[MONTH]',
  flags: [{ name: 'bills', help: billText.boardHelp }, ...formatFlags],
  examples: ['month status 2026-11', 'month status last --bills'],
  async run(context, flags, [typed]) {
    const board = await context.client.call(
      'month.status',
      { month: await readMonth(context, typed) },
      callOptions(flags),
    );
    if (flags.has('json')) return printJson(context, board);
    const purchases = {
      title: billText.labels.many,
      columns: purchaseColumns,
      rows: rowsOf(purchaseColumns, board.bills),
    };
    if (flags.has('bills')) return printTable(context, flags, purchases);
    const columns = isDrawn(context, flags) ? shownBoardColumns(board.rows) : boardColumns;
    await printTable(context, flags, { title: monthText.title, columns, rows: rowsOf(columns, board.rows) });
    noteNotices(context, { notices: findingsIn(board.rows) });
    const unseen = unseenOn(board);
    if (unseen) context.note(unseen);
    if (!context.streams.terminal) return;
    context.note(board.rows.length > 0 ? boardTotals(board, await context.formats()) : monthText.nothingRuns);
    if (isDrawn(context, flags) && board.bills.length > 0) await printTable(context, flags, purchases);
    if (board.lockedThrough) context.note(lockState(board.lockedThrough));
  },
};

const bill: Verb = {
  name: 'bill',
  summary: words.bill,
  arguments: '<MONTH>',
  flags: [
    dryRunFlag,
    { name: 'date', value: 'DAY', help: words.dateHelp },
    { name: 'issue', help: monthText.issueHint },
    { name: 'send', help: monthText.sendHint },
    { name: 'transmit', help: platformText.transmitHint },
    strictFlag,
    { name: 'customer', value: 'NAME', help: words.customerHelp },
    { name: 'agreement', value: 'NAME', help: words.agreementHelp },
    { name: 'out', value: 'DIR', help: words.outHelp },
    ...formatFlags,
  ],
  details: [words.aboutBill],
  examples: ['month bill 2026-11 --dry-run', 'month bill last --send --strict --out pdf/'],
  async run(context, flags, [typed]) {
    const { dateFormat, today } = await context.globals();
    const dryRun = flags.has('dry-run');
    const date = flags.parsed('date', (day) => parseDay(day, dateFormat, today));
    const input = {
      month: await readMonth(context, typed),
      date,
      dryRun,
      issue: flags.has('issue'),
      send: flags.has('send'),
      ...(flags.has('transmit') && { transmit: true }),
      strict: flags.toggle(strictFlag.name),
      customer: flags.text('customer'),
      agreement: flags.text('agreement'),
    };
    const answer = await context.client.call('month.bill', input);
    const done = answer.rows.filter(({ steps }) => steps.length > 0);
    const columns = isDrawn(context, flags) ? shownBillColumns(done) : billColumns;
    if (flags.has('json')) printJson(context, answer);
    else await printTable(context, flags, { title: monthText.title, columns, rows: rowsOf(columns, done) });
    const others = besides(
      answer.notices,
      answer.rows.flatMap(({ findings }) => findings),
    );
    noteNotices(context, { notices: [...findingsIn(answer.rows), ...others] });
    const folder = flags.text('out');
    if (dryRun) context.note(monthText.dryRun);
    else if (folder !== undefined) await savePdfs(context, answer.rows, folder);
    const held = answer.rows.filter(isHeld).length;
    if (held > 0) context.note(strictText.heldCount({ count: held }));
    reportFailures(
      context,
      answer.rows.map((row) => [`${billName(row)} ${row.agreement.label}`, isHeld(row) ? null : row.error]),
    );
    if (held > 0) throw new Reported(Exit.refused);
  },
};

const remind: Verb = {
  name: 'remind',
  summary: words.remind,
  arguments: '<MONTH>',
  flags: [dryRunFlag, { name: 'consultant', value: 'USER', help: words.consultantHelp }, jsonFlag],
  examples: ['month remind last'],
  async run(context, flags, [typed]) {
    const dryRun = flags.has('dry-run');
    const answer = await context.client.call('month.remind', {
      month: await readMonth(context, typed),
      dryRun,
      consultant: flags.text('consultant'),
    });
    const columns = [
      { key: 'consultant', label: commonText.consultant, priority: 1 },
      { key: 'agreements', label: commonText.agreement, priority: 1 },
    ] as const;
    const rows = answer.rows
      .filter(({ sent }) => sent)
      .map(({ consultant, agreements }) => [consultant.label, agreements.map(({ label }) => label).join(', ')]);
    if (flags.has('json')) printJson(context, answer);
    else await printTable(context, flags, { title: monthText.remind, columns, rows });
    noteNotices(context, answer);
    if (dryRun) context.note(monthText.dryRun);
    else if (rows.length > 0) context.note(monthText.reminded({ count: rows.length }));
    reportFailures(
      context,
      answer.rows.map(({ consultant, error }) => [consultant.label, error]),
    );
  },
};

function printLock(context: Context, flags: Flags, answer: Output<'month.lock'>): void {
  if (flags.has('json')) printJson(context, answer);
  else if (!changedNothing(answer)) context.note(lockState(answer.lockedThrough));
}

/** A person is shown what is unfinished, and asked. A script is only told. */
const lock: Verb = {
  name: 'lock',
  summary: words.lock,
  arguments: '<MONTH>',
  flags: [{ name: 'dry-run', help: ledgerText.lockDryRun }, yesFlag, ...writeFlags],
  examples: ['month lock 2026-11'],
  async run(context, flags, [typed]) {
    const [month, dryRun] = [await readMonth(context, typed), flags.has('dry-run')];
    const isAsked = !dryRun && context.streams.isInteractive && !flags.has(yesFlag.name);
    const tried = isAsked ? await context.client.call('month.lock', { month, dryRun: true }) : undefined;
    const isShown = tried?.notices?.length && !changedNothing(tried);
    if (isShown) {
      noteNotices(context, tried);
      await confirm(context, flags, ledgerText.lockAnyway);
    }
    const answer = await context.client.call('month.lock', { month, dryRun }, callOptions(flags));
    if (!isShown) noteNotices(context, answer);
    if (!dryRun || flags.has('json')) printLock(context, flags, answer);
    else context.note(answer.notices ? monthText.dryRun : ledgerText.nothingUnfinished);
  },
};

const unlock: Verb = {
  name: 'unlock',
  summary: words.unlock,
  arguments: '<MONTH>',
  flags: writeFlags,
  examples: ['month unlock 2026-11'],
  async run(context, flags, [typed]) {
    const answer = await context.client.call(
      'month.unlock',
      { month: await readMonth(context, typed) },
      callOptions(flags),
    );
    printLock(context, flags, answer);
    noteNotices(context, answer);
  },
};

export const command: Command = { verbs: [status, bill, remind, lock, unlock] };
