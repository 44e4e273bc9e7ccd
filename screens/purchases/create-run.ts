import { oneLine } from '../../src/domain/plain-text.ts';
import { runText as words } from '../../src/i18n/purchases/runs.ts';
import { cell, showCell } from '../../src/resources/core/cell.ts';
import { runFields } from '../../src/resources/purchases/runs.ts';
import { ask, noticeLines, withProgress, yesOrNo } from '../kit/dialogs.tsx';
import { saveFiles } from '../kit/files.ts';
import { askFields } from '../kit/form/form-dialog.tsx';
import type { App } from '../shell/app.ts';

/** Shows what a run would pay and leave out, and then makes it and saves its file. */
export async function createRun(app: App): Promise<void> {
  const asked = await askFields(app, {
    title: words.labels.create,
    fields: runFields,
    submitLabel: words.preview,
    asksBeforeLeaving: false,
    submit: async (body) => ({ body, plan: await app.client.call('paymentRuns.create', { ...body, dryRun: true }) }),
  });
  if (!asked) return;
  const { transfers, total, currency, notices = [] } = asked.plan;
  const money = (amount: number): string => showCell(cell.money(amount, currency), app);
  const isWanted = await ask(app, {
    title: words.labels.create,
    paragraphs: [
      app.t(words.createQuestion({ count: transfers.length, total: money(total) })),
      ...noticeLines(app, notices),
      '',
      ...transfers.map(({ name, label, amount }) => oneLine(`${name} · ${label} · ${money(amount)}`)),
    ],
    buttons: yesOrNo(app),
  });
  if (!isWanted) return;
  const { id } = await withProgress(app, () => app.client.call('paymentRuns.create', asked.body));
  app.refresh();
  app.justMade.set({ noun: 'payment-run', id });
  await saveFiles(app, [await app.client.call('paymentRuns.export', { id })]);
}
