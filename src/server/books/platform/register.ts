import { oneLine } from '../../../domain/plain-text.ts';
import { nowSeconds } from '../../core/clock.ts';
import type { Context } from '../../core/context.ts';
import { acknowledge } from './acknowledge.ts';
import type { Connection } from './connection.ts';
import { type Detail, type Exchange, stampOf } from './exchanges.ts';
import type { Flow } from './flows.ts';

/** Flows of any other type, such as what the platform sends to the tax office, are not ours to read. */
const kindsOfType: ReadonlyMap<string | undefined, Exchange['kind']> = new Map([
  ['SupplierInvoice', 'bill'],
  ['CustomerInvoice', 'invoice'],
  ['CustomerInvoiceLC', 'status'],
  ['SupplierInvoiceLC', 'status'],
]);

/**
 * Notes a flow that a search gave: the acknowledgement of one of ours, or one that waits to be read. A flow's id is
 * unique, so it is safe to repeat. Answers the exchange that was acknowledged, if that is news.
 */
export async function register(
  context: Context,
  platform: Pick<Connection, 'settings' | 'quote'>,
  flow: Flow,
): Promise<Exchange | undefined> {
  const { store } = context;
  const { flowId, trackingId, flowType, flowDirection, acknowledgement } = flow;
  const place = { platform: platform.settings.flow_url, flow_id: flowId };
  const [known] = await store.rows('exchanges', place);
  if (flowDirection !== 'In') {
    const ours = known ?? (trackingId ? (await store.rows('exchanges', { tracking_id: trackingId }))[0] : undefined);
    if (ours?.direction !== 'out') return undefined;
    const acknowledged = await acknowledge(context, platform, ours, flow);
    return acknowledged.status === ours.status ? undefined : acknowledged;
  }
  const kind = kindsOfType.get(flowType);
  // An invoice that the platform's own checks turned down was never delivered.
  if (known || !kind || (kind !== 'status' && acknowledgement.status === 'Error')) return undefined;
  const detail: Detail = {
    isInternational: flow.processingRule === 'B2BInt',
    isAboutBill: flowType === 'SupplierInvoiceLC',
  };
  await store.insert('exchanges', {
    ...place,
    direction: 'in',
    kind,
    about: oneLine(flow.name || flowId).slice(0, 200),
    detail: JSON.stringify(detail),
    stated_at: stampOf(context, flow.submittedAt ?? flow.updatedAt),
    retry_at: nowSeconds(),
  });
  return undefined;
}
