import type { ProposedLine } from '../../src/api/areas/books/reconciliation.ts';
import type { Input } from '../../src/api/index.ts';
import type { Decimal } from '../../src/domain/money.ts';
import { inField, refused } from '../../src/domain/problem.ts';
import { parseAmount } from '../../src/domain/typed-values.ts';
import { importScreenText } from '../../src/i18n/admin/import-screens.ts';
import { ledgerText } from '../../src/i18n/books/ledger.ts';
import { reconciliationText as words } from '../../src/i18n/books/reconciliation.ts';
import { reconciliationRuleText } from '../../src/i18n/books/reconciliation-rules.ts';
import { programText } from '../../src/i18n/command-line/program.ts';
import { billText } from '../../src/i18n/purchases/bills.ts';
import { creditText } from '../../src/i18n/sales/credit.ts';
import { type Text, verbatim } from '../../src/i18n/text.ts';
import { statementColumns } from '../../src/resources/books/statement-lines.ts';
import { type Cell, cell, type Formats, showCell } from '../../src/resources/core/cell.ts';
import type { Fact } from '../../src/resources/core/overview.ts';
import type { Verb } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import { wrongUsage } from '../core/failure.ts';
import type { Flag, Flags } from '../core/flags.ts';
import type { Block } from '../output/blocks.ts';
import { callOptions, printJson } from '../output/json.ts';
import { noteNotices } from '../output/outcome.ts';
import { type Heading, printTable } from '../output/table.ts';
import { writeFlags } from '../verbs/batch.ts';
import { dryRunFlag, withProgress } from '../verbs/file-flags.ts';
import { allPages, parseCount } from '../verbs/list.ts';

type Match = Omit<Input<'statements.match'>, 'id'>;

const MAX_RANK = 9;

export const accountFlag: Flag = { name: 'account', value: 'ACCOUNT', help: words.accountHelp };

const lineFlags: readonly Flag[] = [
  { name: 'accept', value: 'N', help: words.acceptHelp },
  { name: 'invoice', value: 'NUMBER[=AMOUNT]', field: 'invoices', repeats: true, help: words.invoiceHelp },
  { name: 'bill', value: 'NUMBER[=AMOUNT]', field: 'bills', repeats: true, help: billText.billHelp },
  { name: 'claim', value: 'ID', field: 'claims', repeats: true, help: billText.claimHelp },
  { name: 'run', value: 'RUN[/N]', help: billText.runHelp },
  { name: 'transaction', value: 'ID', field: 'transactions', repeats: true, help: words.transactionHelp },
  { name: 'fee', value: 'AMOUNT', help: words.feeHelp },
  { name: 'expense', help: words.expenseHelp },
  { name: 'income', help: ledgerText.incomeHelp },
  { name: 'vat', value: 'AMOUNT', help: words.vatHelp },
  { name: 'category', value: 'CATEGORY', help: words.categoryHelp },
  { name: 'fee-category', value: 'CATEGORY', help: words.feeCategoryHelp },
  { name: 'cancels', value: 'LINE', help: words.cancelsHelp },
  { name: 'undo', value: 'ID', repeats: true, help: words.undoHelp },
  { name: 'overpay', help: words.overpayHelp },
  { name: 'on-account', help: creditText.onAccountHelp },
  { name: 'customer', value: 'CUSTOMER', help: creditText.customerHelp },
];

const lineColumns = statementColumns.filter(({ key }) => ['id', 'date', 'amount', 'label'].includes(key));

const columns: readonly Heading[] = [
  ...lineColumns,
  { key: 'rank', label: verbatim('#'), priority: 1 },
  { key: 'proposal', label: words.proposal, priority: 1 },
  { key: 'reason', label: words.reason, priority: 1 },
];

/** A table would cut the reasons, which are what tells one proposal from the next. */
function proposalBlock(line: ProposedLine, formats: Formats): Block {
  const title = verbatim(lineColumns.map((column) => showCell(column.cell(line), formats)).join('  '));
  const facts = line.proposals.map(
    ({ summary, reason }, index): Fact => [verbatim(`  ${index + 1}`), `${summary}\n${reason}`],
  );
  return { title, facts: facts.length > 0 ? facts : [[verbatim('  -'), formats.t(noProposal(line))]] };
}

function noProposal({ matched }: ProposedLine): Text {
  return matched ? words.matched : words.noProposal;
}

async function printProposals(context: Context, flags: Flags, lines: readonly ProposedLine[]): Promise<void> {
  const { terminal } = context.streams;
  if (terminal) {
    const [{ drawBlocks }, formats] = await Promise.all([import('../output/draw-blocks.ts'), context.formats()]);
    if (lines.length > 0)
      context.print(
        drawBlocks(
          lines.map((line) => proposalBlock(line, formats)),
          formats,
          terminal,
        ),
      );
    return;
  }
  const rows = lines.flatMap((line): Cell[][] => {
    const bankSays = lineColumns.map((column) => column.cell(line));
    if (line.proposals.length === 0) return [[...bankSays, null, null, context.t(noProposal(line))]];
    return line.proposals.map(({ summary, reason }, index) => [...bankSays, cell.id(index + 1), summary, reason]);
  });
  return printTable(context, flags, { title: words.lines, columns, rows });
}

async function propose(context: Context, flags: Flags, id: string | undefined): Promise<void> {
  const options = callOptions(flags);
  const one = id === undefined ? undefined : await context.client.call('statements.get', { id }, options);
  const lines = one ? [one] : [];
  if (!one) {
    const input = { account: flags.text('account'), status: 'unmatched', sort_by: 'date' };
    for await (const page of allPages<ProposedLine>(context, { endpoint: 'statements.propose', input }, options))
      lines.push(...page.rows);
  }
  if (flags.has('json')) return printJson(context, one ?? lines);
  await printProposals(context, flags, lines);
  if (context.streams.terminal) context.note(lines.length > 0 ? words.howToAccept : words.nothingToMatch);
}

async function matchCertain(context: Context, flags: Flags): Promise<void> {
  const input = { account: flags.text('account'), dryRun: flags.has('dry-run') };
  const answer = await withProgress(context, () =>
    context.client.call('statements.autoMatch', input, callOptions(flags)),
  );
  if (flags.has('json')) printJson(context, answer);
  else await printProposals(context, flags, answer.matched);
  context.note(words.autoMatched({ count: answer.matched.length, left: answer.left }));
  if (input.dryRun) context.note(importScreenText.nothingKept);
  noteNotices(context, answer);
}

function partOf(flag: string, typed: string, readAmount: (typed: string) => Decimal): { key: string; amount?: string } {
  const at = typed.lastIndexOf('=');
  if (at < 0) return { key: typed };
  return { key: typed.slice(0, at), amount: inField(`--${flag}`, () => readAmount(typed.slice(at + 1))) };
}

async function proposed({ client }: Context, id: string, rank: number): Promise<Match> {
  const line = await client.call('statements.get', { id });
  if (line.matched) throw refused('already-matched', reconciliationRuleText.alreadyMatched({ id }));
  const proposal = line.proposals[rank - 1];
  if (!proposal) throw refused('no-proposal', words.noSuchProposal({ id, rank }));
  return proposal.match;
}

/** Flags override the proposal that is accepted, as when only its category is wrong. */
async function matchOne(context: Context, flags: Flags, id: string): Promise<void> {
  const rank = flags.parsed('accept', (typed) => parseCount(typed, MAX_RANK));
  const { currencies } = await context.globals();
  const amount = (typed: string): Decimal => parseAmount(typed, currencies);
  const parts = (flag: string): ReturnType<typeof partOf>[] =>
    flags.list(flag).map((typed) => partOf(flag, typed, amount));
  const [run, transfer] = flags.text('run')?.split('/') ?? [];
  const body: Match = {
    ...(rank !== undefined && (await proposed(context, id, rank))),
    ...(flags.has('invoice') && { invoices: parts('invoice').map(({ key, ...part }) => ({ invoice: key, ...part })) }),
    ...(flags.has('bill') && { bills: parts('bill').map(({ key, ...part }) => ({ bill: key, ...part })) }),
    ...(flags.has('claim') && { claims: [...flags.list('claim')] }),
    ...(run !== undefined && { run, transfer }),
    ...(flags.has('transaction') && { transactions: [...flags.list('transaction')] }),
    ...(flags.has('fee') && { fee: flags.parsed('fee', amount) }),
    ...(flags.has('category') && { category: flags.text('category') }),
    ...(flags.has('fee-category') && { feeCategory: flags.text('fee-category') }),
    ...(flags.has('cancels') && { cancels: flags.text('cancels') }),
    ...(flags.has('undo') && { undo: [...flags.list('undo')] }),
    ...(flags.has('expense') && { expense: true }),
    ...(flags.has('income') && { income: true }),
    ...(flags.has('vat') && { vat: flags.parsed('vat', amount) }),
    ...(flags.has('overpay') && { overpay: true }),
    ...(flags.has('on-account') && { onAccount: true }),
    ...(flags.has('customer') && { customer: flags.text('customer') }),
  };
  const line = await context.client.call('statements.match', { id, ...body }, callOptions(flags));
  if (flags.has('json')) printJson(context, line);
  const movements = line.movements.map(({ description }) => description).join(', ');
  context.note(line.cancels ? words.linesCancelled({ id, other: line.cancels }) : words.lineMatched({ id, movements }));
  noteNotices(context, line);
}

export const match: Verb = {
  name: 'match',
  summary: words.matchSummary,
  arguments: '[ID]',
  flags: [accountFlag, { name: 'auto', help: words.autoHelp }, dryRunFlag, ...lineFlags, ...writeFlags],
  examples: [
    'bank match',
    'bank match --auto',
    'bank match 12 --accept 1',
    'bank match 13 --invoice INV-00001 --invoice INV-00002 --fee 25',
    'bank match 14 --on-account --customer lumen',
    'bank match 15 --run 1',
  ],
  run(context, flags, [id]) {
    const given = lineFlags.find(({ name }) => flags.has(name));
    const lineFlag = given && `--${given.name}`;
    if (flags.has('auto')) {
      const other = lineFlag ?? (id === undefined ? undefined : 'ID');
      if (other) throw wrongUsage(programText.exclusive({ one: '--auto', other }));
      return matchCertain(context, flags);
    }
    if (!lineFlag) return propose(context, flags, id);
    if (id === undefined) throw wrongUsage(words.needsLine({ flag: lineFlag }));
    if (flags.has('dry-run')) throw wrongUsage(programText.exclusive({ one: '--dry-run', other: lineFlag }));
    return matchOne(context, flags, id);
  },
};
