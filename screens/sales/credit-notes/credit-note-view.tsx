import type { ReactNode } from 'react';
import type { CreditNote } from '../../../src/api/areas/sales/credit-notes.ts';
import { printable } from '../../../src/domain/plain-text.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { creditNoteText as words } from '../../../src/i18n/sales/credit-notes.ts';
import { documentText } from '../../../src/i18n/sales/screens.ts';
import type { Text } from '../../../src/i18n/text.ts';
import { type Cell, cell, showCell } from '../../../src/resources/core/cell.ts';
import { creditNoteTotals } from '../../../src/resources/sales/credit-note-totals.ts';
import { creditNotes } from '../../../src/resources/sales/credit-notes.ts';
import { withProgress } from '../../kit/dialogs.tsx';
import { openFile } from '../../kit/files.ts';
import { actionKeys } from '../../kit/list/run-action.ts';
import { useRecord } from '../../kit/page/use-record.ts';
import { Panel } from '../../kit/panel.tsx';
import { useRegion } from '../../kit/region.tsx';
import { Loaded } from '../../kit/states.tsx';
import { wrap } from '../../kit/text-layout.ts';
import { useLoad } from '../../kit/use-load.ts';
import { type App, useApp } from '../../shell/app.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import type { ScreenProps } from '../../shell/route.ts';
import { itemLines, section, totalLines } from '../invoices/invoice-document.ts';
import { platformLines } from '../invoices/platform-lines.ts';
import { invoiceRoute } from '../invoices/routes.ts';

const MAX_WIDTH = 100;

function noteLines(app: App, note: CreditNote, width: number): string[] {
  const { t, theme } = app;
  const fact = (label: Text, value: Cell): string => `${theme.muted(t(label))} ${showCell(value, app)}`;
  const totals = creditNoteTotals(note, app).map((total, row, all) => [...total, row === all.length - 1] as const);
  return [
    theme.strong(`${t(words.labels.one)} ${showCell(note.number, app)}`),
    fact(commonText.customer, cell.option(note.customer)),
    fact(commonText.invoice, cell.option(note.invoice)),
    fact(commonText.date, cell.day(note.date)),
    '',
    ...platformLines(app, note.platformStatus, width),
    ...itemLines(app, note, width),
    ...totalLines(app, totals, width),
    ...section(app, words.reason, note.reason ? wrap(printable(note.reason), width) : []),
  ];
}

function Shown({ note }: { readonly note: CreditNote }): ReactNode {
  const app = useApp();
  const { width } = useRegion();
  const exported = () => app.client.call('creditNotes.export', { id: note.id });
  const { links, copies } = useRecord(creditNotes, note);
  useKeys([
    { keys: ['enter'], label: words.openInvoice, run: () => app.navigate(invoiceRoute(note.invoice.value)) },
    ...links,
    ...copies,
    ...actionKeys({ app, resource: creditNotes, rows: [note] }),
    { keys: ['o'], label: documentText.print, run: async () => openFile(app, await withProgress(app, exported)) },
  ]);
  return <Panel lines={noteLines(app, note, Math.min(width, MAX_WIDTH))} />;
}

export function CreditNoteView({ params }: ScreenProps): ReactNode {
  const app = useApp();
  const shown = useLoad(() => app.client.call('creditNotes.get', { id: params.id ?? '' }), params.id);
  return <Loaded from={shown}>{(note) => <Shown note={note} />}</Loaded>;
}
