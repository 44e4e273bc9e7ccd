import * as z from 'zod/mini';
import { exchangeKinds, exchangeStatuses } from '../../../domain/platform/statuses.ts';
import { platformText } from '../../../i18n/books/platform.ts';
import { asciiSecret } from '../../core/ascii-secret.ts';
import { byId, listInput, pageOf, versioned } from '../../core/crud.ts';
import { admins, billers, endpoint } from '../../core/endpoint.ts';
import { line, oneOf, optionalLine, reference } from '../../core/scalars.ts';
import { done, download, failure, nothing, option, recordFields } from '../../core/shapes.ts';
import { creditNote } from '../sales/credit-notes.ts';
import { invoice, issuing } from '../sales/invoices.ts';

const { calls } = platformText;
const directions = ['in', 'out'] as const;

const exchange = z.object({
  ...recordFields,
  direction: z.enum(directions),
  kind: z.enum(exchangeKinds),
  /** The document's number. */
  about: z.string(),
  status: z.enum(exchangeStatuses),
  /** Those of a status message. */
  code: z.nullable(z.number()),
  label: z.nullable(z.string()),
  /** Why it waits, failed or was dropped. Otherwise, what a status message says. */
  reason: z.nullable(z.string()),
  invoice: z.nullable(option),
  creditNote: z.nullable(option),
  bill: z.nullable(option),
  flowId: z.nullable(z.string()),
  trackingId: z.nullable(z.string()),
  attempts: z.number(),
  /** What `export` gives. */
  file: z.nullable(z.object({ name: z.string(), size: z.number(), sha256: z.string() })),
});

/** No secret is ever answered. The addresses are blank while nothing is connected. */
const settings = z.extend(done, {
  version: z.number(),
  flowUrl: z.string(),
  tokenUrl: z.string(),
  directoryUrl: z.string(),
  clientId: z.string(),
  scope: z.string(),
  headerNames: z.array(z.string()),
  /** In unix seconds. */
  syncedAt: z.nullable(z.number()),
  /** Why the last sync failed. */
  failure: z.nullable(z.string()),
});

export type PlatformExchange = z.output<typeof exchange>;
export type PlatformSettings = z.output<typeof settings>;

/**
 * A transmission commits before it is sent. A 503 coded `platform-unavailable` therefore means: queued, and tried again
 * by each sync. A server waits a few seconds for the platform, and then answers with the notice `platform-queued`.
 */
export const endpoints = {
  transmitInvoice: endpoint({
    route: 'POST /invoices/{id}/transmit',
    summary: calls.transmitInvoice,
    access: billers,
    input: issuing,
    output: invoice,
  }),
  transmitCreditNote: endpoint({
    route: 'POST /credit-notes/{id}/transmit',
    summary: calls.transmitCreditNote,
    access: billers,
    input: byId,
    output: creditNote,
  }),
  /** `rows` are the exchanges that it dealt with. What went wrong is in `errors`, and its notices are the refusals. */
  sync: endpoint({
    route: 'POST /platform/sync',
    summary: calls.sync,
    access: billers,
    input: nothing,
    output: z.extend(done, { rows: z.array(exchange), errors: z.array(failure) }),
  }),
  list: endpoint({
    route: 'GET /exchanges',
    summary: calls.list,
    access: billers,
    input: listInput(['id', 'kind', 'about', 'status', 'created'], {
      status: z.optional(oneOf(exchangeStatuses)),
      direction: z.optional(oneOf(directions)),
      kind: z.optional(oneOf(exchangeKinds)),
      invoice: z.optional(reference),
    }),
    output: pageOf(exchange),
  }),
  get: endpoint({ route: 'GET /exchanges/{id}', summary: calls.get, access: billers, input: byId, output: exchange }),
  export: endpoint({
    route: 'GET /exchanges/{id}/file',
    summary: calls.export,
    access: billers,
    input: byId,
    output: download,
  }),
  /** What the platform turned down is sent as a new exchange, which is the one answered. */
  retry: endpoint({
    route: 'POST /exchanges/{id}/retry',
    summary: calls.retry,
    access: billers,
    input: byId,
    output: exchange,
  }),
  cancel: endpoint({
    route: 'POST /exchanges/{id}/cancel',
    summary: calls.cancel,
    access: billers,
    input: byId,
    output: exchange,
  }),
  settings: endpoint({
    route: 'GET /settings/platform',
    summary: calls.settings,
    access: admins,
    input: nothing,
    output: settings,
  }),
  /** What is left out stays, except that the secret and the headers follow no change of address. */
  connect: endpoint({
    route: 'PUT /settings/platform',
    summary: calls.connect,
    access: admins,
    input: z.strictObject({
      flowUrl: z.optional(line),
      tokenUrl: z.optional(line),
      directoryUrl: optionalLine,
      clientId: z.optional(line),
      secret: asciiSecret,
      scope: optionalLine,
      /** As `Name: value; Name: value`. */
      headers: asciiSecret,
      ...versioned,
    }),
    output: settings,
  }),
  disconnect: endpoint({
    route: 'DELETE /settings/platform',
    summary: calls.disconnect,
    access: admins,
    input: nothing,
    output: settings,
  }),
  test: endpoint({
    route: 'POST /settings/platform/test',
    summary: calls.test,
    access: admins,
    input: nothing,
    output: done,
  }),
};
