import { type ReactNode, useMemo } from 'react';
import type { Invoice } from '../../../src/api/areas/sales/invoices.ts';
import { invoices } from '../../../src/resources/sales/invoices.ts';
import { noticeLines } from '../../kit/dialogs.tsx';
import { Lines } from '../../kit/lines.tsx';
import { useRecord } from '../../kit/page/use-record.ts';
import { Panel } from '../../kit/panel.tsx';
import { Region, useRegion } from '../../kit/region.tsx';
import { Loaded } from '../../kit/states.tsx';
import { fit, wrap } from '../../kit/text-layout.ts';
import { useChanges } from '../../kit/use-changes.ts';
import { useLoad } from '../../kit/use-load.ts';
import { useApp } from '../../shell/app.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import type { ScreenProps } from '../../shell/route.ts';
import { documentLines } from './invoice-document.ts';
import { invoiceKeys } from './invoice-keys.ts';
import { headLines, ledgerLines } from './invoice-life.ts';
import { platformLines } from './platform-lines.ts';

/** From this width the payments and the history stand beside the invoice, and no longer under it. */
const TWO_COLUMNS_WIDTH = 136;
const DOCUMENT_WIDTH = 78;
const GAP = '   ';

interface ShownProps {
  readonly invoice: Invoice;
  readonly ledger: readonly string[];
}

function Shown({ invoice, ledger }: ShownProps): ReactNode {
  const app = useApp();
  const { width, height } = useRegion();
  const { links, copies } = useRecord(invoices, invoice);
  useKeys([...links, ...invoiceKeys(app, invoice), ...copies]);
  const head = headLines(app, invoice, width);
  const body = useMemo(() => {
    const doubts = noticeLines(app, invoice.findings).flatMap((line) => wrap(line, width - 2));
    const top = doubts.length > 0 ? [...doubts, ''] : platformLines(app, invoice.platformStatus, width);
    if (width < TWO_COLUMNS_WIDTH) return [...top, ...documentLines(app, invoice, width), ...ledger];
    const [left, right] = [documentLines(app, invoice, DOCUMENT_WIDTH), ledger.slice(1)];
    const length = Math.max(left.length, right.length);
    return [
      ...top,
      ...Array.from({ length }, (_, row) => fit(left[row] ?? '', DOCUMENT_WIDTH) + GAP + (right[row] ?? '')),
    ];
  }, [app, invoice, ledger, width]);
  return (
    <>
      <Lines lines={head} />
      <Region height={height - head.length}>
        <Panel lines={body} />
      </Region>
    </>
  );
}

export function InvoiceView({ params }: ScreenProps): ReactNode {
  const app = useApp();
  const { width } = useRegion();
  const ledgerWidth = width < TWO_COLUMNS_WIDTH ? width : width - DOCUMENT_WIDTH - GAP.length;
  const changes = useChanges();
  const shown = useLoad(async () => {
    const invoice = await app.client.call('invoices.get', { id: params.id ?? '' });
    return { invoice, ledger: ledgerLines(app, invoice, ledgerWidth) };
  }, [ledgerWidth, changes]);
  return <Loaded from={shown}>{(props) => <Shown {...props} />}</Loaded>;
}
