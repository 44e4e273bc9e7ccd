import { oneLine } from '../../../src/domain/plain-text.ts';
import { isProblem } from '../../../src/domain/problem.ts';
import { listText } from '../../../src/i18n/console/list.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import { type Resource, type Stored, titleOf } from '../../../src/resources/core/resource.ts';
import type { App } from '../../shell/app.ts';
import { ask, withProgress } from '../dialogs.tsx';

export interface Target<Row extends Stored> {
  readonly app: App;
  readonly resource: Resource<Row>;
  readonly rows: readonly Row[];
  /** They are whole records, as on their own screen. */
  readonly isWhole?: boolean;
}

export interface Batch<Answer> {
  readonly answers: readonly Answer[];
  /** A line for each record that was refused, with the reason. */
  readonly refusals: readonly string[];
}

/** Does `work` on each row, going on past a refusal. A single row's refusal is thrown. */
export async function runBatch<Row extends Stored, Answer>(
  { app, resource, rows }: Target<Row>,
  work: (row: Row) => Promise<Answer>,
): Promise<Batch<Answer>> {
  const answers: Answer[] = [];
  const refusals: string[] = [];
  await withProgress(app, async () => {
    for (const row of rows) {
      try {
        answers.push(await work(row));
      } catch (error) {
        if (rows.length === 1 || !isProblem(error) || error.status === 401) throw error;
        const [name, reason] = [app.t(titleOf(resource, row)), app.t(error.detail)];
        refusals.push(oneLine(reason.includes(name) ? reason : `${name} · ${reason}`));
      }
    }
  }).finally(app.refresh);
  return { answers, refusals };
}

export async function reportRefusals(app: App, { answers, refusals }: Batch<unknown>): Promise<void> {
  if (refusals.length === 0) return;
  await ask(app, {
    title: listText.partlyDone({ done: answers.length, total: answers.length + refusals.length }),
    tone: 'warning',
    paragraphs: refusals.map((line) => `✗ ${line}`),
    buttons: [{ label: consoleText.ok, value: true }],
  });
}
