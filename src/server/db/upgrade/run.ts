import { Problem } from '../../../domain/problem.ts';
import { databaseText } from '../../../i18n/core/database.ts';
import { joined, type Text, verbatim } from '../../../i18n/text.ts';
import type { TopUp, Transaction } from '../database.ts';
import { isConstraintFailure } from '../failures.ts';
import { migrations } from '../migrations/index.ts';
import { censusOf, lossesOf, newOrphans, orphansIn } from './losses.ts';
import { rebuild } from './rebuild.ts';
import { statementsOf, withNames } from './spelling.ts';
import type { Step } from './steps.ts';

/** The migrations up to this one were written without names, and run as they always have. */
const LAST_UNNAMED_FORMAT = 10;

/** Each with the format that it leads to. */
function stepsAfter(format: number): [Step, number][] {
  return migrations
    .flatMap((migration, index) => [migration].flat().map((step): [Step, number] => [step, index + 1]))
    .filter(([, leadsTo]) => leadsTo > format);
}

async function runStep(transaction: Transaction, step: Step, format: number): Promise<unknown> {
  const { engine, run } = transaction;
  if (typeof step === 'function') return step(transaction);
  if (typeof step === 'object' && 'rebuilds' in step) return rebuild(transaction, step);
  if (typeof step === 'object') return runStep(transaction, 'removes' in step ? step.by : step[engine], format);
  for (const statement of statementsOf(step, engine))
    await run(format > LAST_UNNAMED_FORMAT ? withNames(statement) : statement);
  return undefined;
}

/** An empty database has nothing to lose, and no company to top up. */
export async function createTables(transaction: Transaction): Promise<void> {
  await transaction.run('create table format (version integer not null)');
  await transaction.run('insert into format values (0)');
  for (const [step, format] of stepsAfter(0)) await runStep(transaction, step, format);
}

/** Throws as soon as anything is lost, so that the transaction takes it all back. */
export async function upgrade(transaction: Transaction, from: number, topUp: TopUp): Promise<void> {
  const refuseFor = (reasons: readonly Text[]): void => {
    if (reasons.length === 0) return;
    const detail = databaseText.upgradeRefused({ from, to: migrations.length, reasons: joined(reasons, '; ') });
    throw new Problem(500, 'upgrade-refused', detail);
  };
  const orphans = await orphansIn(transaction);
  let before = await censusOf(transaction);
  try {
    for (const [step, format] of stepsAfter(from)) {
      await runStep(transaction, step, format);
      const after = await censusOf(transaction);
      refuseFor(lossesOf(step, before, after));
      before = after;
    }
    await topUp(transaction, from);
  } catch (error) {
    if (isConstraintFailure(error)) refuseFor([databaseText.brokenRule({ reason: verbatim(error.message) })]);
    throw error;
  }
  refuseFor(newOrphans(orphans, await orphansIn(transaction)));
}
