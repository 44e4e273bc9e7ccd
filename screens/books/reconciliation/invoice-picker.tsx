import { type ReactNode, useState } from 'react';
import type { ProposedLine } from '../../../src/api/areas/books/reconciliation.ts';
import type { InvoiceRow } from '../../../src/api/areas/sales/invoices.ts';
import { limits } from '../../../src/domain/limits.ts';
import { exact } from '../../../src/domain/money.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { reconciliationText as words } from '../../../src/i18n/books/reconciliation.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { cell, showCell } from '../../../src/resources/core/cell.ts';
import { clamp } from '../../kit/cursor.ts';
import { Dialog, useDialogWidth } from '../../kit/dialog.tsx';
import { Lines } from '../../kit/lines.tsx';
import { Region } from '../../kit/region.tsx';
import { Loaded } from '../../kit/states.tsx';
import { Table } from '../../kit/table.tsx';
import type { TableColumn } from '../../kit/table-layout.ts';
import { applyKey, drawEdit, editOf } from '../../kit/text-edit.ts';
import { useLoad } from '../../kit/use-load.ts';
import { type App, useApp } from '../../shell/app.ts';
import type { Close } from '../../shell/dialog-stack.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';

const HEIGHT = 14;

const columns: readonly TableColumn<InvoiceRow>[] = [
  { label: commonText.number, cell: (row) => row.invoiceNumber },
  { label: commonText.customer, stretches: true, cell: (row) => cell.option(row.customer) },
  { label: commonText.date, priority: 2, cell: (row) => cell.day(row.issuedate) },
  { label: words.amountDue, cell: (row) => cell.money(row.amountDue, row.currency) },
];

/** What the invoices are due beyond what the line brings. Across currencies there is nothing to compare. */
export function shortfall(line: ProposedLine, invoices: readonly InvoiceRow[]): number {
  if (invoices.some(({ currency }) => currency.value !== line.currency.value)) return 0;
  return invoices.reduce((total, { amountDue }) => total.plus(amountDue), exact(-line.unmatchedAmount)).toNumber();
}

function tally(app: App, line: ProposedLine, marked: readonly InvoiceRow[]): string {
  const { t, theme } = app;
  const [first] = marked;
  if (!first) return '';
  const total = marked.reduce((sum, { amountDue }) => sum.plus(amountDue), exact(0)).toNumber();
  const short = shortfall(line, marked);
  const amount = showCell(cell.money(Math.abs(short), line.currency), app);
  const verdict =
    short === 0
      ? theme.success(t(words.balanced))
      : theme.warning(t((short > 0 ? words.short : words.over)({ amount })));
  return `${t(words.marked({ count: marked.length, due: showCell(cell.money(total, first.currency), app) }))} · ${verdict}`;
}

function InvoicePicker({ line, close }: { line: ProposedLine; close: Close<readonly InvoiceRow[]> }): ReactNode {
  const app = useApp();
  const width = useDialogWidth(74);
  const [edit, setEdit] = useState(editOf(''));
  const [wanted, setCursor] = useState(0);
  const [marked, setMarked] = useState<readonly InvoiceRow[]>([]);
  const query = (edit.before + edit.after).trim();
  const input = { open: true, query, sort_by: 'issuedate', size: limits.options } as const;
  // Space marks a row here, so it must wait for the rows as typing does not.
  const found = useLoad(() => app.keyQueue.hold(app.client.call('invoices.list', input)), query);
  const rows = found.data?.rows ?? [];
  const cursor = clamp(wanted, 0, rows.length - 1);
  const isMarked = (row: InvoiceRow): boolean => marked.some(({ id }) => id === row.id);

  function toggle(): void {
    const row = rows[cursor];
    if (row) setMarked(isMarked(row) ? marked.filter(({ id }) => id !== row.id) : [...marked, row]);
    setCursor(cursor + 1);
  }
  const chosen = marked.length > 0 ? marked : rows.slice(cursor, cursor + 1);
  useKeys(
    [
      { keys: ['space', 'tab'], label: words.markInvoice, run: toggle },
      { keys: ['enter'], label: words.settle, run: () => chosen.length > 0 && close(chosen) },
      { keys: ['down'], label: consoleText.down, hint: false, run: () => setCursor(cursor + 1) },
      { keys: ['up'], label: consoleText.up, hint: false, run: () => setCursor(cursor - 1) },
    ],
    {
      onType: (key) => {
        const edited = applyKey(edit, key);
        if (!edited) return false;
        setEdit(edited);
        setCursor(0);
        return true;
      },
    },
  );

  const typed = drawEdit({ before: oneLine(edit.before), after: oneLine(edit.after) }, width, app.theme).lines[0] ?? '';
  const title = words.whichInvoices({ amount: showCell(cell.money(line.unmatchedAmount, line.currency), app) });
  return (
    <Dialog title={title} width={width} height={HEIGHT} onCancel={() => close()}>
      <Lines lines={[query === '' ? app.theme.muted(app.t(words.typeToSearch)) : typed]} />
      <Region height={HEIGHT - 2}>
        <Loaded from={found}>
          {() => (
            <Table columns={columns} rows={rows} cursor={cursor} isMarked={isMarked} empty={words.noOpenInvoice} />
          )}
        </Loaded>
      </Region>
      <Lines lines={[tally(app, line, marked)]} />
    </Dialog>
  );
}

/** Asks which open invoices a line pays, and adds them up as they are marked. */
export function pickInvoices(app: App, line: ProposedLine): Promise<readonly InvoiceRow[] | undefined> {
  return app.dialogs.open<readonly InvoiceRow[]>((close) => <InvoicePicker line={line} close={close} />);
}
