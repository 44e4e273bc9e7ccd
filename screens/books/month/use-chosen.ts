import { listText } from '../../../src/i18n/console/list.ts';
import { markKeys, useMarks } from '../../kit/list/use-marks.ts';
import { type TableProps, useCursor } from '../../kit/table.tsx';
import type { Binding } from '../../shell/keys/key-table.ts';

export interface Chosen<Row> {
  /** Under the cursor. */
  readonly row: Row | undefined;
  /** The marked rows, or else that one. */
  readonly rows: readonly Row[];
  readonly keys: readonly (Binding | false)[];
  readonly table: Pick<TableProps<Row>, 'rows' | 'cursor' | 'onCursor' | 'isMarked'>;
  onDone(): void;
}

/** The cursor and the marks of a table of the board. Its rows have no id, so a mark holds while its row is unchanged. */
export function useChosen<Row>(month: string, shown: readonly Row[]): Chosen<Row> {
  const [cursor, setCursor] = useCursor(shown.length);
  const marks = useMarks(shown, (row) => JSON.stringify([month, row]));
  const marked = shown.filter(marks.has);
  return {
    row: shown[cursor],
    rows: marked.length > 0 ? marked : shown.slice(cursor, cursor + 1),
    keys: [
      marked.length > 0 && { keys: ['escape'], label: listText.clear, run: marks.clear },
      ...markKeys(marks, { rows: shown, cursor, setCursor }),
    ],
    table: { rows: shown, cursor, onCursor: setCursor, isMarked: marks.has },
    onDone: marks.clear,
  };
}
