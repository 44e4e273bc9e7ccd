import { randomUUID } from 'node:crypto';
import type { PlatformExchange } from '../../../api/areas/books/platform.ts';
import { formatInstant } from '../../../domain/display.ts';
import type { PaymentReport } from '../../../domain/platform/payment-reports.ts';
import type { Named } from '../../../domain/platform/status-message.ts';
import { textIn } from '../../../i18n/text.ts';
import { nowSeconds } from '../../core/clock.ts';
import type { Context } from '../../core/context.ts';
import { optionOrNull } from '../../core/record-options.ts';
import { stampsOf } from '../../core/records.ts';
import { digestOf } from '../../files/sent-copies.ts';
import { statusLabel } from '../../sales/invoices/platform-status.ts';
import type { NewRow, Row } from '../../tables.ts';

export type Exchange = Row<'exchanges'>;

/** What an exchange keeps for those that follow it. */
export interface Detail {
  /** Once a document is drawn or read. */
  readonly invoice?: Named;
  /** Of a status that tells of a payment. */
  readonly report?: PaymentReport;
  /** That payment left nothing due. */
  readonly settles?: boolean;
  /** The platform takes it for e-reporting, and delivers nothing. */
  readonly isInternational?: boolean;
  /** Of a status that came, as the platform lists it. */
  readonly isAboutBill?: boolean;
}

export interface ExchangedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** The invoice or the bill that an exchange is about, to find its others by. */
export function ownerOfExchange({ invoice_id, bill_id }: Exchange): { invoice_id: number } | { bill_id: number } {
  return bill_id === null ? { invoice_id: invoice_id ?? 0 } : { bill_id };
}

export function detailOf({ detail }: Exchange): Detail {
  return detail ? (JSON.parse(detail) as Detail) : {};
}

/** A moment as a status message writes it, in the company's time. */
export function stampOf({ company }: Context, time: number): string {
  return formatInstant(Math.floor(time / 1000), 'YYYYMMDDHHmmss', company.timezone);
}

export function queueExchange({ store }: Context, columns: Omit<NewRow<'exchanges'>, 'direction'>): Promise<Exchange> {
  return store.insert('exchanges', { ...columns, direction: 'out', tracking_id: randomUUID(), retry_at: nowSeconds() });
}

export async function keepFile({ store }: Context, { id }: Exchange, { name, bytes }: ExchangedFile): Promise<void> {
  await store.removeParts('exchange_files', 'exchange_id', id);
  await store.addParts('exchange_files', [
    {
      exchange_id: id,
      // It goes into a header.
      name: name.replace(/[^\w.+-]+/g, '-').slice(-200),
      size: bytes.length,
      sha256: digestOf(bytes),
      bytes: Buffer.from(bytes),
    },
  ]);
}

export async function fileOf({ store }: Context, { id }: Exchange): Promise<Row<'exchange_files'> | undefined> {
  return (await store.parts('exchange_files', 'exchange_id', id))[0];
}

export async function presentExchange(context: Context, row: Exchange): Promise<PlatformExchange> {
  const { store, t } = context;
  const { direction, kind, about, status, attempts, code } = row;
  const reason = textIn(row.failure ?? row.reason);
  const files = store.from('exchange_files').select(['name', 'size', 'sha256']);
  return {
    ...stampsOf(row),
    ...{ direction, kind, about, status },
    code: code ? Number(code) : null,
    label: code ? t(statusLabel(code)) : null,
    reason: reason ? t(reason) : null,
    invoice: await optionOrNull(context, 'invoices', row.invoice_id),
    creditNote: await optionOrNull(context, 'credit_notes', row.credit_note_id),
    bill: await optionOrNull(context, 'bills', row.bill_id),
    flowId: row.flow_id,
    trackingId: row.tracking_id,
    attempts,
    file: (await files.where('exchange_id', '=', row.id).executeTakeFirst()) ?? null,
  };
}
