import type { Download, Notice } from '../../../src/api/core/shapes.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { refused } from '../../../src/domain/problem.ts';
import { listText } from '../../../src/i18n/console/list.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { joined, type Text, verbatim } from '../../../src/i18n/text.ts';
import type { Values } from '../../../src/resources/core/field.ts';
import { besides, byCause } from '../../../src/resources/core/findings.ts';
import {
  type Action,
  endpointOf,
  keyOf,
  type Stored,
  titleOf,
  type Variant,
} from '../../../src/resources/core/resource.ts';
import type { App } from '../../shell/app.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import { confirmFindings } from '../confirm-findings.ts';
import { ask, confirm, inform, noticeLines, showSuccess, withProgress } from '../dialogs.tsx';
import { saveFiles } from '../files.ts';
import { addresseesOf } from './addressees.ts';
import { type Batch, reportRefusals, runBatch, type Target } from './batch.ts';
import { fetchRecord, resourceNamed, routeOfRecord } from './records.ts';

/** An action, or one of its variants in its place. */
type Keyed<Row> = Action<Row> & Pick<Variant, 'preset'>;
type Answer = Values & { readonly notices?: Notice[] };

/** "Mark sent · INV-00001", or "Mark sent · 3 records". */
export function titleFor<Row extends Stored>(label: Text, { resource, rows }: Target<Row>, kind?: Text): Text {
  const [only] = rows;
  const subject =
    only && rows.length === 1
      ? joined([...(kind ? [kind] : []), titleOf(resource, only)], ' ')
      : listText.records({ count: rows.length });
  return joined([label, subject], ' · ');
}

function call<Row extends Stored>(target: Target<Row>, action: Action<Row>, body: Values): Promise<Batch<Answer>> {
  const { app } = target;
  return runBatch(target, async (row) => {
    const reason = action.unavailable?.(row);
    if (reason) throw refused('unavailable', reason);
    return (await app.client.invoke(action.endpoint, {
      ...body,
      ...action.sends,
      [action.idField ?? 'id']: keyOf(row),
    })) as Answer;
  });
}

/** A role that may act on a record without reading it is warned afterwards. */
async function findingsOn<Row extends Stored>(
  { app, resource, rows }: Target<Row>,
  action: Action<Row>,
): Promise<(readonly [string, readonly Notice[]])[]> {
  if (!action.findings || !app.may(endpointOf(resource, 'get'))) return [];
  return withProgress(app, async () => {
    const found: (readonly [string, readonly Notice[]])[] = [];
    for (const row of rows.filter((one) => !action.unavailable?.(one)))
      found.push([resource.nameOf(row), (await action.findings?.(row, app)) ?? []]);
    return found;
  });
}

async function askAndCall<Row extends Stored>(
  target: Target<Row>,
  action: Keyed<Row>,
): Promise<Batch<Answer> | undefined> {
  const { app, rows } = target;
  const { fields, preset, confirm: question, destructive } = action;
  const caution = rows.map((row) => action.caution?.(row)).find(Boolean);
  const asked = question && caution ? joined([question, caution], ' ') : (question ?? caution);
  const addressees = await addresseesOf(target, action);
  if (addressees === false) return undefined;
  const message = addressees && asked ? joined([addressees, asked], '\n\n') : asked;
  const title = titleFor(action.label, target);
  const found = await findingsOn(target, action);
  const findings = found.flatMap(([, own]) => own);
  if (findings.length > 0) {
    const isOne = rows.length === 1;
    if (!(await confirmFindings(app, title, isOne ? findings : byCause(found), message))) return undefined;
    // Only a yes to one invoice goes against the company's setting.
    const { answers, refusals } = await call(
      target,
      action,
      action.issues && isOne ? { strict: false } : action.strictInBulk ? { strict: !isOne } : {},
    );
    return { refusals, answers: answers.map((answer) => ({ ...answer, notices: besides(answer.notices, findings) })) };
  }
  const isConfirmed = async (): Promise<boolean> =>
    !message ||
    confirm(app, { title, message, destructive, startsOnNo: action.startsOnNo || addressees !== undefined });
  if (preset || !fields?.length) return (await isConfirmed()) ? call(target, action, preset ?? {}) : undefined;

  const { askFields } = await app.keyQueue.hold(import('../form/form-dialog.tsx'));
  return askFields(app, {
    title,
    intro: destructive ? undefined : message,
    // A date is seldom changed. Other fields are what such a dialog is for.
    isQuestion: question && !destructive && fields.every(({ kind }) => kind === 'day'),
    fields,
    initial: rows[0] && (await action.initial?.(rows[0], app)),
    submitLabel: action.label,
    submit: async (body) => (!destructive || (await isConfirmed()) ? call(target, action, body) : undefined),
  });
}

/** Names the records that an action made, and offers the first where it has a screen of its own. */
async function offerMade(
  app: App,
  noun: string,
  made: readonly Stored[],
  done: Text,
  notices: Notice[],
): Promise<boolean> {
  const [first] = made;
  const resource = resourceNamed(app, noun);
  const route = first && resource && routeOfRecord(app, resource, first);
  if (!first || !route || !app.canOpen(route)) return false;
  const { nameOf } = resource;
  const opens = await ask(app, {
    title: consoleText.success,
    tone: 'success',
    paragraphs: [`${app.t(done)} ${oneLine(made.map(nameOf).join(', '))}`, ...noticeLines(app, notices)],
    buttons: [
      { label: listText.openRecord({ name: oneLine(nameOf(first)) }), value: true },
      { label: listText.stay, value: false },
    ],
  });
  if (opens) await app.navigate(route);
  return true;
}

function isDownload(answer: Answer): answer is Answer & Download {
  return answer.bytes instanceof Uint8Array;
}

async function reportDone<Row>(
  app: App,
  { answers: kind, done }: Action<Row>,
  answers: readonly Answer[],
): Promise<void> {
  if (kind === 'file') return saveFiles(app, answers.filter(isDownload));
  const notices = answers.flatMap((answer) => answer.notices ?? []);
  if (kind !== 'record') {
    const made = answers.flatMap((answer) => (kind.list ? answer[kind.list] : answer)) as Stored[];
    if (await offerMade(app, kind.noun, made, done, notices)) return;
  }
  const changed = answers.filter((answer) => !answer.notices?.some(({ code }) => code === 'unchanged')).length;
  const message = answers.length > 1 ? joined([done, verbatim(`(${changed})`)], ' ') : done;
  if (changed === 0)
    await inform(
      app,
      listText.nothingChanged,
      notices.map((notice) => verbatim(notice.message)),
      'warning',
    );
  else if (notices.length > 0) await showSuccess(app, message, notices);
  else app.toast(message);
}

/** Asks what the action needs, runs it on each row and says how it went. Answers whether rows may have changed. */
export async function runAction<Row extends Stored>(target: Target<Row>, action: Action<Row>): Promise<boolean> {
  const { app, resource } = target;
  const isRead = action.needsWhole && !target.isWhole && app.may(endpointOf(resource, 'get'));
  const rows = isRead
    ? await withProgress(app, () => Promise.all(target.rows.map((row) => fetchRecord(app, resource, keyOf(row)))))
    : target.rows;
  const reason = whyNot({ ...target, rows }, action);
  if (reason) app.toast(reason, 'warning');
  const batch = !reason && (await askAndCall({ ...target, rows }, action));
  if (!batch) return false;
  await reportRefusals(target.app, batch);
  if (batch.answers.length > 0) await reportDone(target.app, action, batch.answers);
  return action.answers !== 'file';
}

/** The resource's action of that name, for a screen that is not its list. */
export async function runNamed<Row extends Stored>(target: Target<Row>, name: string): Promise<boolean> {
  const action = target.resource.actions?.find((one) => one.name === name);
  return action !== undefined && runAction(target, action);
}

function whyNot<Row extends Stored>({ rows }: Target<Row>, action: Action<Row>): Text | undefined {
  if (rows.length === 0) return consoleText.noRows;
  // Its fields start from one record's figures, which would be wrong for the others.
  if (rows.length > 1 && action.initial) return listText.oneAtATime;
  const reasons = rows.map((row) => action.unavailable?.(row));
  return reasons.every(Boolean) ? reasons[0] : undefined;
}

/** A key for each of the resource's actions. Variants and destructive ones are rare, and leave the footer to others. */
export function actionKeys<Row extends Stored>(target: Target<Row>, onDone?: () => void): Binding[] {
  const actions = target.resource.actions ?? [];
  const variants: Action<Row>[] = actions.flatMap(
    (action) => action.variants?.map((variant) => ({ ...action, ...variant })) ?? [],
  );
  return [...actions, ...variants].map((action) => ({
    keys: [action.key],
    label: action.label,
    brief: action.label === commonText.exportPdf ? verbatim('PDF') : undefined,
    hint: action.destructive || (action.isRare && !target.isWhole) || variants.includes(action) ? 'palette' : true,
    needs: action.endpoint,
    unavailable: whyNot(target, action),
    run: async () => (await runAction(target, action)) && onDone?.(),
  }));
}
