import type { ReactNode } from 'react';
import type { Agreement } from '../../../src/api/areas/work/agreements.ts';
import { oneLine, printable } from '../../../src/domain/plain-text.ts';
import { listText } from '../../../src/i18n/console/list.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import type { Text } from '../../../src/i18n/text.ts';
import { agreementText } from '../../../src/i18n/work/agreements.ts';
import { type Cell, cell, showCell } from '../../../src/resources/core/cell.ts';
import { agreementTermsField } from '../../../src/resources/reference/customer-terms.ts';
import { quoteColumns } from '../../../src/resources/sales/quotes.ts';
import { type PageTable, progressOf, tablesOf } from '../../../src/resources/work/agreement-page.ts';
import { agreementStatuses, agreements } from '../../../src/resources/work/agreements.ts';
import { actionKeys } from '../../kit/list/run-action.ts';
import { Panel } from '../../kit/panel.tsx';
import { useRegion } from '../../kit/region.tsx';
import { stampOf } from '../../kit/stamp.ts';
import { Loaded } from '../../kit/states.tsx';
import { layOutTable } from '../../kit/table-layout.ts';
import { widthOf, wrap } from '../../kit/text-layout.ts';
import { useLoad } from '../../kit/use-load.ts';
import { type App, useApp } from '../../shell/app.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import type { ScreenProps } from '../../shell/route.ts';
import { useTitle } from '../../shell/use-screen.ts';
import { milestoneActions } from './milestone-actions.ts';

const GAP = '   ';
const BEFORE_ANSWER = ['validUntil', 'sentOn'];

/** As many to a line as fit. Those with no value are left out. */
function drawFacts(app: App, facts: readonly (readonly [Text, Cell])[], width: number): string[] {
  const lines: string[] = [];
  for (const [label, value] of facts) {
    if (!value) continue;
    const fact = `${app.theme.muted(app.t(label))} ${showCell(value, app)}`;
    const last = lines.at(-1);
    if (last !== undefined && widthOf(last + GAP + fact) <= width) lines[lines.length - 1] = last + GAP + fact;
    else lines.push(fact);
  }
  return lines;
}

function drawTable(app: App, { title, columns, rows }: PageTable, width: number): string[] {
  const table = layOutTable(app, {
    columns: columns
      .map((column, index) => ({ ...column, cell: (row: readonly Cell[]) => row[index] ?? null }))
      // Only a command names a service by its id.
      .filter(({ label }) => label !== commonText.id),
    rows,
    width,
  });
  return ['', app.theme.strong(app.t(title)), app.theme.muted(table.header), ...table.rows];
}

function drawAgreement(app: App, agreement: Agreement, width: number): string[] {
  const { number, status, customer, supplier, start, end, orderNumber, notes, attachments } = agreement;
  const { terms, quoteText, acceptedOn, declinedOn } = agreement;
  const quoteFacts = quoteColumns.filter(({ key }) => !(acceptedOn || declinedOn) || !BEFORE_ANSWER.includes(key));
  const facts = [
    [commonText.start, cell.day(start)],
    [commonText.end, cell.day(end)],
    [commonText.orderNumber, orderNumber],
    [commonText.supplier, cell.option(supplier) ?? app.t(agreementText.inHouse)],
    [agreementTermsField.label, terms],
    ...quoteFacts.map((column) => [column.label, column.cell(agreement)] as const),
    [commonText.attachments, attachments.map(({ originalFilename }) => originalFilename).join(', ')],
  ] as const;
  return [
    [app.theme.strong(oneLine(number)), stampOf(app, agreementStatuses, status), oneLine(customer.label)].join('  '),
    ...drawFacts(app, facts, width),
    ...(declinedOn ? [] : drawFacts(app, progressOf(agreement), width)),
    ...tablesOf(agreement, app).flatMap((table) => drawTable(app, table, width)),
    ...[quoteText, notes].flatMap((words) => (words ? ['', ...wrap(printable(words), width)] : [])),
  ];
}

function Shown({ agreement }: { agreement: Agreement }): ReactNode {
  const app = useApp();
  const { width } = useRegion();
  const goTo = (mode: string) => () => app.navigate(`${agreements.route}/${agreement.id}/${mode}`);
  const actions = [...milestoneActions(agreement), ...(agreements.actions ?? [])];
  useTitle(agreement.number);
  useKeys([
    { keys: ['e'], label: listText.edit, needs: 'agreements.update', run: goTo('update') },
    ...actionKeys({ app, resource: { ...agreements, actions }, rows: [agreement] }),
    { keys: ['c'], label: listText.duplicate, needs: 'agreements.create', run: goTo('duplicate') },
  ]);
  return <Panel lines={drawAgreement(app, agreement, width)} />;
}

/** What an agreement sells, and how far its billing has come. */
export function AgreementView({ params }: ScreenProps): ReactNode {
  const app = useApp();
  const agreement = useLoad(() => app.client.call('agreements.get', { id: params.id ?? '' }));
  return <Loaded from={agreement}>{(loaded) => <Shown agreement={loaded} />}</Loaded>;
}
