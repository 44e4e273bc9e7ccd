import { PREVIEW_ROWS } from '../../../api/core/file-options.ts';
import { reportProgress } from '../../../api/core/progress.ts';
import type { Output, Parsed } from '../../../api/index.ts';
import { decimalsOf, exact, roundToMinor, toFixed, toMinor } from '../../../domain/money.ts';
import { invalid } from '../../../domain/problem.ts';
import { pickStatement, type TargetAccount } from '../../../formats/bank/pick-statement.ts';
import { readStatements } from '../../../formats/bank/read-statements.ts';
import type { Statement, StatementLine } from '../../../formats/bank/statement.ts';
import { unseenLines } from '../../../formats/bank/unseen-lines.ts';
import { reconciliationRuleText } from '../../../i18n/books/reconciliation-rules.ts';
import type { Context } from '../../core/context.ts';
import type { Steps } from '../../core/handler.ts';
import { toOption } from '../../core/record-options.ts';
import { commitUnless } from '../../core/staging.ts';
import { bit } from '../../db/columns.ts';
import { chooseAccount } from '../../reference/choices.ts';
import { readOptionsOf } from '../../reference/settings/read-options.ts';
import type { Row } from '../../tables.ts';
import { Readings } from './readings.ts';
import { pairReversals } from './reversals.ts';
import { applyWithdrawals } from './withdrawals.ts';
import { payeeKey } from './wording.ts';

const LINES_PER_INSERT = 500;

type Account = Row<'accounts'>;
type Imported = Output<'statements.import'>;

async function targetOf({ store }: Context, account: Account): Promise<TargetAccount> {
  return { numbers: [account.number], currency: (await store.get('currencies', account.currency_id)).code };
}

async function newLines(
  context: Context,
  account: Account,
  lines: readonly StatementLine[],
  trustsIds: boolean,
): Promise<StatementLine[]> {
  const { decimals } = await context.store.get('currencies', account.currency_id);
  const dates = lines.flatMap(({ date, knownBy }) => [date, knownBy?.date ?? date]).sort();
  const stored = await context.store
    .from('statement_lines')
    .select(['date', 'amount_minor', 'label', 'fingerprint'])
    .where('account_id', '=', account.id)
    .where('date', '>=', dates[0] ?? '')
    .where('date', '<=', dates.at(-1) ?? '')
    .execute();
  const unseen = unseenLines(
    lines,
    stored.map(({ amount_minor, ...line }) => ({ ...line, amount: toFixed(amount_minor, decimals) })),
    { trustsIds },
  );
  for (const { code, message } of unseen.notices) context.notify(code, message);
  return unseen.lines;
}

/** Stores the lines that the account does not have yet. It books nothing. */
export async function addStatement(
  context: Context,
  account: Account,
  statement: Pick<Statement, 'lines' | 'withdrawn' | 'notices'>,
  trustsIds = false,
): Promise<Omit<Imported, 'format'>> {
  const { store } = context;
  const currency = await store.get('currencies', account.currency_id);
  const tooFine = statement.lines.find(({ amount }) => decimalsOf(amount) > currency.decimals);
  if (tooFine)
    throw invalid(
      reconciliationRuleText.tooPrecise({ date: tooFine.date, amount: tooFine.amount, code: currency.code }),
    );
  for (const { code, message } of statement.notices) context.notify(code, message);

  const withdrawn = await applyWithdrawals(context, account.id, statement);
  const standing = statement.lines.filter(({ fingerprint }) => !withdrawn.has(fingerprint));
  const lines = await newLines(context, account, standing, trustsIds);
  for (let start = 0; start < lines.length; start += LINES_PER_INSERT) {
    await reportProgress(start, lines.length);
    const rows = lines
      .slice(start, start + LINES_PER_INSERT)
      .map(({ date, amount, label, counterparty, reference, fingerprint, bankId, fee = '0', isReversal = false }) => ({
        date,
        label,
        counterparty,
        reference,
        fingerprint,
        account_id: account.id,
        amount_minor: toMinor(amount, currency.decimals),
        bank_id: bankId,
        fee_minor: roundToMinor(exact(fee), currency.decimals),
        is_reversal: bit(isReversal),
        payee_key: payeeKey({ label, counterparty }),
      }));
    await store.append('statement_lines', rows);
  }
  if (lines.length > 0) await pairReversals(context, account.id);
  return {
    account: toOption('accounts', account),
    currency: toOption('currencies', currency),
    added: lines.length,
    known: statement.lines.length - lines.length,
    lines: lines.slice(0, PREVIEW_ROWS).map(({ date, amount, label }) => ({ date, amount: Number(amount), label })),
  };
}

export async function importStatement(steps: Steps, input: Parsed<'statements.import'>): Promise<Imported> {
  const readings = await steps.read(async (context) => {
    const { id, currency_id } = await chooseAccount(context, input.account);
    const options = await readOptionsOf(context, input, await context.store.get('currencies', currency_id));
    return new Readings(options, await context.store.parts('statement_readings', 'account_id', id));
  });
  const { format, statements } = await readStatements(input.file.bytes, (sheets) => readings.optionsFor(sheets));
  return commitUnless(input.dryRun, steps, async (context) => {
    const account = await chooseAccount(context, input.account);
    const statement = pickStatement(statements, await targetOf(context, account), input.sourceAccount || undefined);
    await readings.keep(context, account.id);
    return { format, ...(await addStatement(context, account, statement, input.trustIds)) };
  });
}
