import type { ReactNode } from 'react';
import type { Stored } from '../../../src/resources/core/resource.ts';
import { useApp } from '../../shell/app.ts';
import { Lines } from '../lines.tsx';
import { Region, useRegion } from '../region.tsx';
import { Loaded } from '../states.tsx';
import { Table, type TableProps } from '../table.tsx';
import { bottomBar } from './list-bars.ts';
import type { Rows } from './use-rows.ts';

/** The table's header, and the two lines that its count and its totals may take. */
const AROUND_ROWS = 3;

/** The page size that fills that many lines. */
export function rowsThatFit(height: number): number {
  return Math.max(height - AROUND_ROWS, 1);
}

interface RowsTableProps extends Omit<TableProps<Stored>, 'rows' | 'cursor' | 'onCursor'> {
  readonly from: Rows;
  readonly markedCount?: number;
}

/** A page of a list, over its count and its totals. */
export function RowsTable({ from, markedCount = 0, ...table }: RowsTableProps): ReactNode {
  const app = useApp();
  const { width, height } = useRegion();
  const { loading, rows, cursor, setCursor } = from;
  const foot = loading.data && loading.error === undefined ? bottomBar(app, loading.data, markedCount, width) : [];
  return (
    <>
      <Region height={height - foot.length}>
        <Loaded from={loading}>{() => <Table {...table} rows={rows} cursor={cursor} onCursor={setCursor} />}</Loaded>
      </Region>
      <Lines lines={foot} />
    </>
  );
}
