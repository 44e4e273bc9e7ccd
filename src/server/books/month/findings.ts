import type { Month } from '../../../domain/calendar.ts';
import type { Finding } from '../../../domain/findings/finding.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import type { Context } from '../../core/context.ts';
import { findingsOn } from '../../sales/findings/gather.ts';
import type { Subject } from '../../sales/findings/subject.ts';
import type { Item } from './item.ts';
import { inLots, type Lot } from './lots.ts';

function subjectOf(lot: Lot, month: Month): Subject | undefined {
  const [{ agreement, state, timesheet }] = lot;
  const subject = { agreementId: agreement.id, customerId: agreement.customer_id };
  const draft = lot.find(({ invoice }) => invoice)?.invoice;
  if (draft && draft.stage !== InvoiceStatus.draft) return undefined;
  const billables = lot.flatMap((item) => (item.invoice ? [] : item.billables));
  return {
    ...subject,
    draft,
    ...(billables.length > 0 && { adding: { month, billables } }),
    ...(timesheet && (state === 'waiting' || state === 'cost') && { approving: timesheet }),
  };
}

/** What approving, or else billing, each item would find: its invoice's findings, less those of other timesheets. */
export async function findingsByItem(
  context: Context,
  month: Month,
  items: readonly Item[],
): Promise<Map<Item, Finding[]>> {
  const unbillable = items.filter(
    ({ kind, state }) => kind === 'time' && ['waiting', 'unsigned', 'cost'].includes(state),
  );
  const lots = [...(await inLots(context, items)), ...unbillable.map((item): Lot => [item])].flatMap((lot) => {
    const subject = subjectOf(lot, month);
    return subject ? { lot, subject } : [];
  });
  const findings = await findingsOn(
    context,
    lots.map(({ subject }) => subject),
  );
  return new Map(
    lots.flatMap(({ lot }, index) => {
      const about = groupBy(findings[index] ?? [], ({ timesheetId }) => timesheetId);
      const common = about.get(undefined) ?? [];
      return lot.map(
        (item) => [item, [...((item.timesheet && about.get(item.timesheet.id)) ?? []), ...common]] as const,
      );
    }),
  );
}
