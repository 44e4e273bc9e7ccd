import { type ReactNode, useMemo } from 'react';
import type { CustomerReminder } from '../../../src/api/areas/sales/customer-accounts.ts';
import type { Input, Output } from '../../../src/api/index.ts';
import { isProblem } from '../../../src/domain/problem.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import { customerReminderText as words } from '../../../src/i18n/sales/customer-reminders.ts';
import { accountStatementText } from '../../../src/i18n/sales/statements.ts';
import { joined, type Text, verbatim } from '../../../src/i18n/text.ts';
import {
  addresseeOf,
  firmnessFields,
  reminderColumns,
  reminderRows,
} from '../../../src/resources/sales/customer-reminders.ts';
import { confirm, inform, noticeLines, withProgress } from '../../kit/dialogs.tsx';
import { askFields } from '../../kit/form/form-dialog.tsx';
import { Lines } from '../../kit/lines.tsx';
import { addresseeLine } from '../../kit/list/addressees.ts';
import { Region, useRegion } from '../../kit/region.tsx';
import { Loaded } from '../../kit/states.tsx';
import { Table, useCursor } from '../../kit/table.tsx';
import { wrap } from '../../kit/text-layout.ts';
import { useLoad } from '../../kit/use-load.ts';
import { type App, useApp } from '../../shell/app.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import { useRemembered, useTitle } from '../../shell/use-screen.ts';
import { statementRoute } from './routes.ts';

type Firmness = Omit<Input<'customerAccounts.remind'>, 'id'>;

interface DueProps {
  readonly due: Output<'customerAccounts.dueReminders'>;
  readonly firmness: Firmness;
  change(firmness: Firmness): void;
}

const NAMES_SHOWN = 10;
const NOTICE_LINES = 4;

/** Goes on past a customer who cannot be mailed, and names each at the end. */
async function send(app: App, reminders: readonly CustomerReminder[], firmness: Firmness): Promise<void> {
  const names = reminders.map(({ customer }, index) => (index < NAMES_SHOWN ? customer.label : '…'));
  const question = words.confirmSome({ count: names.length, names: names.slice(0, NAMES_SHOWN + 1).join(', ') });
  const lines = reminders
    .slice(0, NAMES_SHOWN)
    .map((reminder) => addresseeLine(app, addresseeOf(reminder), reminder.email));
  const message = joined([joined(lines, '\n'), question], '\n\n');
  if (!(await confirm(app, { message, destructive: true }))) return;
  const failures: Text[] = [];
  await withProgress(app, async () => {
    for (const { customer } of reminders) {
      await app.client.call('customerAccounts.remind', { ...firmness, id: customer.value }).catch((error: unknown) => {
        if (!isProblem(error) || error.code === 'mail-not-set-up' || error.code === 'unreachable') throw error;
        failures.push(joined([verbatim(customer.label), error.detail], ' · '));
      });
    }
  }).finally(() => app.refresh());
  if (failures.length > 0) await inform(app, consoleText.error, failures, 'danger');
  else app.toast(words.reminded);
}

function Due({ due, firmness, change }: DueProps): ReactNode {
  const app = useApp();
  const { width, height } = useRegion();
  const rows = useMemo(() => reminderRows(due.rows), [due]);
  const columns = useMemo(
    () =>
      reminderColumns(Boolean(firmness.interest)).flatMap(({ priority, ...column }) =>
        priority === 'pipe' ? [] : { ...column, priority },
      ),
    [firmness],
  );
  const [cursor, setCursor] = useCursor(rows.length);
  const row = rows[cursor];
  const unavailable = row ? undefined : words.noneDue;
  const needs = 'customerAccounts.remind';
  async function askFirmness(): Promise<void> {
    const question = { title: words.options, fields: firmnessFields, initial: firmness, asksBeforeLeaving: false };
    const asked = await askFields<Firmness>(app, {
      ...question,
      async submit(body) {
        await app.client.call('customerAccounts.dueReminders', body);
        return body;
      },
    });
    if (asked) change(asked);
  }
  useKeys([
    {
      keys: ['enter'],
      label: accountStatementText.title,
      brief: consoleText.open,
      unavailable,
      run: () => row && app.navigate(statementRoute(row.customer.value)),
    },
    { keys: ['!'], label: words.remind, needs, unavailable, run: () => row && send(app, [row], firmness) },
    { keys: ['A'], label: words.remindAll, needs, unavailable, run: () => send(app, due.rows, firmness) },
    { keys: ['o'], label: words.options, run: askFirmness },
  ]);
  const notices = noticeLines(app, due.notices)
    .flatMap((line) => wrap(line, width))
    .slice(0, NOTICE_LINES);
  return (
    <>
      <Region height={height - notices.length}>
        <Table columns={columns} rows={rows} cursor={cursor} onCursor={setCursor} empty={words.noneDue} />
      </Region>
      <Lines lines={notices} />
    </>
  );
}

export function Reminders(): ReactNode {
  const app = useApp();
  useTitle(app.t(words.title));
  const [firmness, change] = useRemembered<Firmness>('firmness', {});
  const due = useLoad(() => app.client.call('customerAccounts.dueReminders', firmness), firmness);
  return <Loaded from={due}>{(loaded) => <Due due={loaded} firmness={firmness} change={change} />}</Loaded>;
}
