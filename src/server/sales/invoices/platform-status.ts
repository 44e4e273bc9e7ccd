import { sql } from 'kysely';
import type { PlatformStatus } from '../../../api/areas/sales/invoices.ts';
import {
  failedStatuses,
  finalStatuses,
  nameOfStatus,
  objections,
  statusNames,
  storedAs,
  troubledStatuses,
} from '../../../domain/platform/statuses.ts';
import type { InvoiceStage } from '../../../domain/sales/invoice-status.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { platformStatusText as words } from '../../../i18n/sales/platform-statuses.ts';
import type { Text } from '../../../i18n/text.ts';
import { textIn } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import type { Query } from '../../core/store.ts';

interface Stored {
  readonly number: string;
  readonly platform_status: string;
  readonly platform_reason: string | null;
}

export function statusLabel(stored: string): Text {
  const name = nameOfStatus(stored);
  return name ? words.names[name] : words.other({ code: stored });
}

function nextStep(noun: 'invoice' | 'credit-note', { number, platform_status: status }: Stored): Text | undefined {
  if (failedStatuses.includes(status)) return words.transmitAgain({ noun, number });
  if (finalStatuses.includes(status) && noun === 'invoice') return words.cancelIt({ number });
  return troubledStatuses.includes(status) ? words.talkItOver : undefined;
}

/** An invoice that is cancelled has no next step, nor has an objection to one that is now paid. */
export function presentPlatformStatus(
  { t }: Context,
  noun: 'invoice' | 'credit-note',
  row: Stored & { readonly stage?: InvoiceStage },
): PlatformStatus | null {
  const { platform_status: status } = row;
  if (status === '') return null;
  const reason = textIn(row.platform_reason);
  const isOver =
    row.stage === InvoiceStatus.cancelled || (row.stage === InvoiceStatus.paid && objections.includes(status));
  const next = isOver ? undefined : nextStep(noun, row);
  return {
    code: /^\d+$/.test(status) ? Number(status) : null,
    name: nameOfStatus(status) ?? status,
    label: t(statusLabel(status)),
    reason: reason ? t(reason) : null,
    nextStep: next ? t(next) : null,
  };
}

/** `asked` is a name, a code, `none` or `troubled`. */
export function withPlatformStatus(query: Query<'invoices'>, asked: string): Query<'invoices'> {
  if (asked === 'none')
    return query.where('platform_status', '=', '').where('stage', '!=', InvoiceStatus.draft).where('imported', '=', 0);
  // Spelled out, so that the index of transmitted invoices is used.
  const transmitted = query.where('platform_status', '<>', sql.lit(''));
  if (asked === 'troubled')
    return transmitted
      .where('platform_status', 'in', troubledStatuses)
      .where('stage', '!=', InvoiceStatus.cancelled)
      .where((eb) => eb('stage', '!=', InvoiceStatus.paid).or('platform_status', 'not in', objections));
  const name = statusNames.find((one) => one === asked);
  return transmitted.where('platform_status', '=', name ? storedAs(name) : asked);
}
