import type { ImportReport, Outcome } from '../../api/areas/admin/imports.ts';
import type { Output } from '../../api/index.ts';
import type { ImportKind } from '../../domain/import-kinds.ts';
import { writeCsv } from '../../formats/table/csv/write-csv.ts';
import { recordColumns } from '../../formats/table/record-columns/index.ts';
import { importScreenText as words } from '../../i18n/admin/import-screens.ts';
import { reconciliationText } from '../../i18n/books/reconciliation.ts';
import { commonText } from '../../i18n/core/common.ts';
import { joined, type Text, type Translate, verbatim } from '../../i18n/text.ts';
import { type Cell, type Choice, cell } from '../core/cell.ts';
import type { Column } from '../core/resource.ts';

/** What an import did or would do, for either front end to draw. */
export interface Preview {
  /** How many records are new. */
  readonly count: number;
  readonly summary: Text;
  readonly columns: readonly Pick<Column<never>, 'key' | 'label' | 'priority'>[];
  readonly rows: readonly (readonly Cell[])[];
}

const outcomes: readonly (Choice & { value: Outcome })[] = [
  { value: 'new', name: 'new', label: words.isNew, tone: 'success' },
  { value: 'known', name: 'known', label: words.isKnown, tone: 'neutral' },
  { value: 'left-out', name: 'left-out', label: words.isLeftOut, tone: 'warning' },
];

const ALWAYS_SHOWN = 2;

function summaryOf(things: Text, counts: { created: number; known: number; leftOut: number }, isDryRun: boolean): Text {
  const { created, known, leftOut } = counts;
  const parts = [
    (isDryRun ? words.toAdd : words.added)({ count: created }),
    ...(known > 0 ? [words.known({ count: known })] : []),
    ...(leftOut > 0 ? [words.leftOut({ count: leftOut })] : []),
  ];
  return words.summary({ things, counts: joined(parts) });
}

/** Its columns are headed by their keys, so that the preview also shows what each header was taken for. */
export function recordsPreview(kind: ImportKind, report: ImportReport, isDryRun: boolean): Preview {
  return {
    count: report.created,
    summary: summaryOf(words.things[kind], report, isDryRun),
    columns: [
      { key: 'line', label: words.line, priority: 1 },
      { key: 'outcome', label: commonText.status, priority: 1 },
      ...report.columns.map(({ key }, index) => ({
        key,
        label: verbatim(key),
        priority: index < ALWAYS_SHOWN ? (1 as const) : (3 as const),
      })),
    ],
    rows: report.rows.map(({ line, outcome, cells }) => [cell.id(line), cell.choice(outcomes, outcome), ...cells]),
  };
}

export function statementPreview(answer: Output<'statements.import'>, isDryRun: boolean): Preview {
  const { account, currency, added, known, lines } = answer;
  return {
    count: added,
    summary: summaryOf(
      reconciliationText.linesOf({ account: account.label }),
      { created: added, known, leftOut: 0 },
      isDryRun,
    ),
    columns: [
      { key: 'date', label: commonText.date, priority: 1 },
      { key: 'amount', label: commonText.amount, priority: 1 },
      { key: 'label', label: reconciliationText.label, priority: 1 },
    ],
    rows: lines.map(({ date, amount, label }) => [cell.day(date), cell.money(amount, currency), label]),
  };
}

/** An empty file to fill in, with its headers in the reader's language. */
export function templateOf(kind: ImportKind, t: Translate): Uint8Array {
  return writeCsv([Object.values(recordColumns[kind]).map(({ label }) => t(label))]);
}
