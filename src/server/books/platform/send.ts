import { someOf } from '../../../domain/findings/finding.ts';
import type { Correspondent } from '../../../domain/platform/status-message.ts';
import { isInternational } from '../../../domain/platform/status-message.ts';
import { checkTransmittable, namedAs } from '../../../formats/e-invoice/french-rules.ts';
import { platformRuleText as words } from '../../../i18n/books/platform-rules.ts';
import { deliveryText } from '../../../i18n/mail/delivery.ts';
import { aside } from '../../core/aside.ts';
import type { Context } from '../../core/context.ts';
import type { Mode } from '../../db/database.ts';
import { isSameLease, withRow } from '../../jobs/lease.ts';
import { Failed } from '../../outside/failure.ts';
import { acknowledge, isAboutDuplicate } from './acknowledge.ts';
import type { Outcome } from './attempt.ts';
import type { Connection } from './connection.ts';
import type { Detail, ExchangedFile } from './exchanges.ts';
import { detailOf, type Exchange, fileOf, keepFile } from './exchanges.ts';
import { activeAddresses, depositFlow, type Flow, searchFlows } from './flows.ts';
import { documentOf, whyKeptBack } from './queue.ts';
import { markExchange } from './standing.ts';

function unlessMissing(error: unknown): string[] {
  if (error instanceof Failed && error.failure.scope === 'final') return [];
  throw error;
}

async function confirmAddress(connection: Connection, { siren, address }: Correspondent): Promise<void> {
  const isOurs = (id: string): boolean => id.toLowerCase() === address.id.toLowerCase();
  const active = await activeAddresses(connection, siren);
  // A large company has more addresses than a page holds.
  if (active.some(isOurs) || (await activeAddresses(connection, siren, address.id).catch(unlessMissing)).some(isOurs))
    return;
  const others = { address: address.id, addresses: someOf(active) };
  throw new Failed(active.length > 0 ? words.otherAddresses(others) : words.notInDirectory({ siren }), 'final');
}

/** The flow that an earlier attempt left, though its answer was lost. */
async function leftEarlier(connection: Connection, { tracking_id: trackingId }: Exchange): Promise<Flow | undefined> {
  const ours = (await searchFlows(connection, { trackingId })).flows.filter(
    (flow) => flow.trackingId === trackingId && flow.flowDirection !== 'In',
  );
  return ours.find(({ acknowledgement }) => acknowledgement.status !== 'Error') ?? ours[0];
}

/** One attempt at an exchange that goes out. Its bytes are kept before they leave, and a repeat looks before it sends. */
export async function send(connection: Connection, taken: Exchange): Promise<Outcome> {
  const { installation, settings } = connection;
  const onRow = <T>(work: (context: Context, row: Exchange) => Promise<T>, mode?: Mode): Promise<T> =>
    withRow(installation, ['exchanges', taken.id], work, mode);
  const acknowledged =
    (flow: Flow): Outcome =>
    (context, row) =>
      acknowledge(context, connection, row, flow);
  const earlier = taken.handed_over ? await leftEarlier(connection, taken) : undefined;
  if (earlier) return acknowledged(earlier);

  let drawn: { file: ExchangedFile; detail: Detail } | undefined;
  if (taken.kind !== 'status' && !taken.handed_over) {
    const { document, invoice } = await onRow(
      async (context) => ({
        document: await documentOf(context, taken),
        invoice: await context.store.get('invoices', taken.invoice_id ?? 0),
      }),
      'read',
    );
    const why = taken.kind === 'credit-note' ? whyKeptBack(invoice, taken.about) : undefined;
    if (why) return (context, row) => markExchange(context, row, 'dropped', { why });
    checkTransmittable(document);
    const named = namedAs(document);
    if (settings.directory_url && named.buyer.siren) await confirmAddress(connection, named.buyer);
    const { fileName, bytes } = await aside(installation, taken.company_id, 'draw', {
      invoice: document,
      format: 'facturx',
    });
    drawn = { file: { name: fileName, bytes }, detail: { invoice: named, isInternational: isInternational(named) } };
  }

  const deposit = await onRow(async (context, row) => {
    if (!isSameLease(row, taken)) throw new Failed(deliveryText.claimLost, 'piece');
    if (drawn) await keepFile(context, row, drawn.file);
    const handed = await context.store.derive('exchanges', row, {
      handed_over: 1,
      detail: drawn && JSON.stringify(drawn.detail),
    });
    const file = await fileOf(context, row);
    if (!file) throw new Failed(words.nothingKept, 'final');
    const manner = { isStatus: row.kind === 'status', isInternational: detailOf(handed).isInternational === true };
    return { ...file, ...manner, trackingId: row.tracking_id ?? '' };
  });
  try {
    return acknowledged(await depositFlow(connection, deposit));
  } catch (error) {
    // The platform has the earlier attempt, though its search does not show it yet.
    const isRepeat = taken.handed_over && error instanceof Failed && isAboutDuplicate(error.failure.reason);
    throw isRepeat ? new Failed(error.failure.reason, 'piece') : error;
  }
}
