import { basename } from 'node:path';
import { type ReactNode, useState } from 'react';
import { type Progress, watchProgress } from '../../../src/api/core/progress.ts';
import type { Notice as Warning } from '../../../src/api/core/shapes.ts';
import { readLocalFile } from '../../../src/client/files.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { importScreenText as words } from '../../../src/i18n/admin/import-screens.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import type { Text } from '../../../src/i18n/text.ts';
import type { Preview } from '../../../src/resources/admin/import-report.ts';
import type { Cell } from '../../../src/resources/core/cell.ts';
import type { Field, Values } from '../../../src/resources/core/field.ts';
import { ask, noticeLines } from '../../kit/dialogs.tsx';
import { describeFailure } from '../../kit/failure-text.ts';
import { askFields } from '../../kit/form/form-dialog.tsx';
import { Lines } from '../../kit/lines.tsx';
import { Panel } from '../../kit/panel.tsx';
import { askPath } from '../../kit/path-dialog.tsx';
import { Region, useRegion } from '../../kit/region.tsx';
import { Busy, Notice } from '../../kit/states.tsx';
import { Table, useCursor } from '../../kit/table.tsx';
import { wrap } from '../../kit/text-layout.ts';
import { useLoad } from '../../kit/use-load.ts';
import { useApp } from '../../shell/app.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import { useTitle } from '../../shell/use-screen.ts';

const WARNING_ROWS = 4;

type Outcome = Preview & { readonly notices: readonly Warning[] };
export type Sender = (input: Values, dryRun: boolean) => Promise<Outcome>;

const readingFields: readonly Field[] = [
  { name: 'map', label: words.map, kind: 'text', hint: words.mapHint },
  { name: 'words', label: words.words, kind: 'text', hint: words.wordsHint },
  {
    name: 'dateOrder',
    label: words.dateOrder,
    kind: 'choice',
    choices: [
      { value: 'dmy', name: 'dmy', label: words.dayFirst },
      { value: 'mdy', name: 'mdy', label: words.monthFirst },
    ],
  },
  {
    name: 'decimalMark',
    label: words.decimalMark,
    kind: 'choice',
    choices: [
      { value: 'point', name: 'point', label: words.point },
      { value: 'comma', name: 'comma', label: words.comma },
    ],
  },
];

export const spendingField: Field = {
  name: 'spending',
  label: words.spending,
  kind: 'choice',
  choices: [
    { value: 'positive', name: 'positive', label: words.spendingPositive },
    { value: 'negative', name: 'negative', label: words.spendingNegative },
  ],
};

function pairsIn(typed: unknown): string[] {
  return typeof typed === 'string' ? typed.split(';').filter((pair) => pair.trim()) : [];
}

async function inputOf(path: string, reading: Values): Promise<Values> {
  const given = Object.fromEntries(Object.entries(reading).filter(([, value]) => value));
  return { ...given, map: pairsIn(reading.map), words: pairsIn(reading.words), file: await readLocalFile(path) };
}

function Refusal({ error }: { error: unknown }): ReactNode {
  const { t, theme } = useApp();
  const width = useRegion().width - 2;
  const { headline, detail } = describeFailure(error, t);
  const lines = [...wrap(t(words.afterError), width).map(theme.danger), '', ...wrap(detail || headline, width)];
  return <Panel lines={lines.map((line) => `  ${line}`)} />;
}

function PreviewTable({ preview }: { preview: Outcome }): ReactNode {
  const app = useApp();
  const { width, height } = useRegion();
  const { summary, notices, rows } = preview;
  const [cursor] = useCursor(rows.length);
  const warnings = noticeLines(app, notices);
  const showWarnings = () =>
    ask(app, { title: words.warningsTitle, paragraphs: warnings, buttons: [{ label: consoleText.ok, value: true }] });
  useKeys([warnings.length > 0 && { keys: ['w'], label: words.warnings, run: showWarnings }]);
  const wrapped = warnings.flatMap((warning) => wrap(warning, width - 2)).slice(0, WARNING_ROWS);
  const head = [app.theme.accent(oneLine(app.t(summary))), ...wrapped, ''].map((line) => `  ${line}`);
  const columns = preview.columns.map(({ label, priority }, index) => ({
    label,
    priority: priority === 1 ? 1 : index,
    cell: (row: readonly Cell[]) => row[index] ?? null,
  }));
  return (
    <>
      <Lines lines={head} />
      <Region height={height - head.length}>
        <Table columns={columns} rows={rows} cursor={cursor} empty={words.nothingNew} />
      </Region>
    </>
  );
}

interface ImportViewProps {
  readonly intro: Text;
  readonly extensions?: readonly string[];
  /** More ways to say how the file is read. */
  readonly fields?: readonly Field[];
  /** What `send` imports into. The preview follows it. */
  readonly target?: unknown;
  readonly send: Sender;
}

/** Choose a file, see its dry run, and import the very bytes that were previewed. */
export function ImportView({ intro, extensions, fields = [], target, send }: ImportViewProps): ReactNode {
  const app = useApp();
  const { height } = useRegion();
  const [path, setPath] = useState<string>();
  const [reading, setReading] = useState<Values>({});
  const [progress, setProgress] = useState<Progress>();
  const [isSaving, setSaving] = useState(false);
  useTitle(words.importTitle);
  const watched = (input: Values, dryRun: boolean): Promise<Outcome> =>
    watchProgress(setProgress, () => send(input, dryRun)).finally(() => setProgress(undefined));
  const tried = useLoad(async () => {
    const input = path === undefined ? undefined : await inputOf(path, reading);
    return input && { input, preview: await watched(input, true) };
  }, [path, reading, target]);
  const ready = tried.isLoading || tried.error !== undefined ? undefined : tried.data;

  async function chooseFile(): Promise<void> {
    const chosen = await askPath(app, { title: words.whichFile, ...(extensions && { extensions }) });
    if (chosen === path) app.refresh();
    else if (chosen !== undefined) setPath(chosen);
  }
  async function chooseReading(): Promise<void> {
    const question = {
      title: words.optionsTitle,
      submitLabel: words.apply,
      fields: [...readingFields, ...fields],
      initial: reading,
    };
    setReading(
      (await askFields<Values>(app, { ...question, asksBeforeLeaving: false, submit: (body) => body })) ?? reading,
    );
  }
  async function save(): Promise<void> {
    if (!ready) return;
    setSaving(true);
    const { summary } = await app.keyQueue.hold(watched(ready.input, false)).finally(() => setSaving(false));
    await app.back();
    app.toast(summary);
  }
  const unavailable = ready ? (ready.preview.count === 0 ? words.nothingNew : undefined) : words.notReady;
  useKeys([
    path !== undefined && { keys: ['enter', 'ctrl+s'], label: words.import, unavailable, run: save },
    { keys: path === undefined ? ['o', 'enter'] : ['o'], label: words.chooseFile, run: chooseFile },
    { keys: ['f'], label: words.options, run: chooseReading },
  ]);

  if (path === undefined) return <Notice message={intro} />;
  const name = oneLine(basename(path));
  return (
    <>
      <Lines lines={[`  ${app.theme.strong(name)}`]} />
      <Region height={height - 1}>
        {(tried.isLoading || isSaving) && (
          <Busy message={progress ? words.progress(progress) : words.reading({ name })} />
        )}
        {!tried.isLoading && tried.error !== undefined && <Refusal error={tried.error} />}
        {ready && !isSaving && <PreviewTable preview={ready.preview} />}
      </Region>
    </>
  );
}
