import type { Bill, MonthBoard } from '../../../src/api/areas/books/month.ts';
import type { Notice } from '../../../src/api/core/shapes.ts';
import type { Input } from '../../../src/api/index.ts';
import { formatLongMonth } from '../../../src/domain/display.ts';
import { printable } from '../../../src/domain/plain-text.ts';
import { monthText } from '../../../src/i18n/books/month.ts';
import { platformText } from '../../../src/i18n/books/platform.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import { strictText } from '../../../src/i18n/sales/findings.ts';
import { platformStatusText } from '../../../src/i18n/sales/platform-statuses.ts';
import { joined, verbatim } from '../../../src/i18n/text.ts';
import { billName, findingsIn, isHeld } from '../../../src/resources/books/month.ts';
import { cell, showCell } from '../../../src/resources/core/cell.ts';
import { asFilter, customerField, dateField } from '../../../src/resources/core/common.ts';
import type { Field } from '../../../src/resources/core/field.ts';
import { besides } from '../../../src/resources/core/findings.ts';
import { ask, inform, noticeLines, showSuccess, withProgress, yesOrNo } from '../../kit/dialogs.tsx';
import { askFields } from '../../kit/form/form-dialog.tsx';
import type { App } from '../../shell/app.ts';

const PREVIEWED_ROWS = 8;

const fields: readonly Field[] = [
  { ...dateField, label: monthText.invoiceDate },
  { name: 'issue', label: monthText.issue, kind: 'switch', hint: monthText.issueHint, initial: () => false },
  { name: 'send', label: monthText.send, kind: 'switch', hint: monthText.sendHint, initial: () => false },
  {
    name: 'transmit',
    label: platformStatusText.transmit,
    kind: 'switch',
    hint: platformText.transmitHint,
    needs: 'platform.transmitInvoice',
    initial: () => false,
  },
  { ...asFilter(customerField), hint: monthText.everyCustomer },
];

function describe(app: App, bill: Bill): string {
  if (bill.error && !isHeld(bill)) return app.theme.danger(printable(`${billName(bill)}: ${bill.error.detail}`));
  const steps = [...bill.steps.map((step) => app.t(monthText[step])), ...(bill.error ? [bill.error.detail] : [])];
  const line = `${showCell(bill.customer.label, app)} · ${showCell(cell.money(bill.total, bill.currency), app)} · ${steps.join(', ')}`;
  return bill.findings.length > 0 ? `${line} ${app.theme.warning('!')}` : line;
}

async function confirmPlan(app: App, plan: readonly Bill[], findings: readonly Notice[]): Promise<boolean> {
  const more = plan.length > PREVIEWED_ROWS ? ['…'] : [];
  const isFinal = plan.some(({ steps }) => steps.some((step) => step !== 'created' && step !== 'extended'));
  const answer = await ask(app, {
    title: monthText.confirmBill({ count: plan.length }),
    tone: findings.length > 0 ? 'warning' : undefined,
    paragraphs: [
      ...(findings.length > 0 ? [...noticeLines(app, findings), ''] : []),
      [...plan.slice(0, PREVIEWED_ROWS).map((bill) => describe(app, bill)), ...more].join('\n'),
    ],
    buttons: yesOrNo(app),
    initialIndex: isFinal ? 1 : 0,
  });
  return answer === true;
}

/** Asks how far to go, shows what a dry run says that would do, and then does it. */
export async function billMonth(app: App, { month, rows, strict }: MonthBoard): Promise<void> {
  const title = monthText.billTitle({ month: formatLongMonth(month, app.t) });
  const count = rows.filter(({ state }) => state === 'ready').length;
  const planned = await askFields(app, {
    title,
    intro: count > 0 ? monthText.billIntro({ count }) : monthText.noneReady,
    fields: [
      ...fields,
      { name: 'strict', label: strictText.strict, kind: 'switch', hint: strictText.hint, initial: () => strict },
    ],
    submitLabel: monthText.preview,
    asksBeforeLeaving: false,
    submit: async (chosen) => {
      const input = { ...chosen, month } as Input<'month.bill'>;
      return { input, ...(await app.client.call('month.bill', { ...input, dryRun: true })) };
    },
  });
  if (!planned) return;
  const plan = planned.rows.filter(({ steps, error }) => steps.length > 0 || error);
  if (plan.length === 0)
    return inform(
      app,
      title,
      (planned.notices ?? []).map(({ message }) => verbatim(message)),
    );
  if (!(await confirmPlan(app, plan, findingsIn(planned.rows)))) return;

  const answer = await withProgress(app, () => app.client.call('month.bill', planned.input));
  app.refresh();
  const failures = answer.rows.flatMap((row) =>
    row.error && !isHeld(row) ? [verbatim(`${billName(row)}: ${row.error.detail}`)] : [],
  );
  if (failures.length > 0)
    return inform(app, consoleText.error, [...failures, monthText.failedCount({ count: failures.length })], 'danger');
  const held = answer.rows.filter(isHeld).length;
  const done = monthText.billedCount({
    count: answer.rows.filter((row) => row.steps.length > 0 && !isHeld(row)).length,
  });
  await showSuccess(
    app,
    held > 0 ? joined([done, strictText.heldInConsole({ count: held })], ' ') : done,
    besides(
      answer.notices,
      planned.rows.flatMap(({ findings }) => findings),
    ),
  );
}
