import { randomUUID } from 'node:crypto';
import * as z from 'zod/mini';
import { isRecord } from '../../../api/core/scalars.ts';
import { platformRuleText as words } from '../../../i18n/books/platform-rules.ts';
import type { Text } from '../../../i18n/text.ts';
import { Failed } from '../../outside/failure.ts';
import { hostOf } from '../../outside/hosts.ts';
import { fieldsIn } from '../../outside/request.ts';
import type { Asked, Connection } from './connection.ts';

// The calls of the standard API (XP Z12-013, 1.3.0). Of an answer, only what is used is required.

const PAGE_SIZE = 100;

const optionalText = z.catch(z.optional(z.string()), undefined);
const flowId = z.pipe(z.union([z.string().check(z.regex(/^[ -~]{1,200}$/)), z.number()]), z.transform(String));
const instant = z.pipe(z.pipe(z.string(), z.transform(Date.parse)), z.number());

const flowShape = z.object({
  flowId,
  updatedAt: instant,
  submittedAt: z.catch(z.optional(instant), undefined),
  trackingId: optionalText,
  name: optionalText,
  flowType: optionalText,
  flowDirection: optionalText,
  processingRule: optionalText,
  acknowledgement: z.catch(
    z.object({
      status: z.string(),
      details: z.catch(
        z.array(z.object({ item: optionalText, reasonCode: optionalText, reasonMessage: optionalText })),
        [],
      ),
    }),
    { status: 'Pending', details: [] },
  ),
});

export type Flow = z.output<typeof flowShape>;

export interface FlowPage {
  readonly flows: readonly Flow[];
  /** How many results had no id or date. */
  readonly unreadable: number;
  readonly limit: number | undefined;
  readonly cursor: string | undefined;
}

export interface Deposit {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly sha256: string;
  readonly trackingId: string;
  readonly isStatus: boolean;
  readonly isInternational: boolean;
}

async function postJson(
  connection: Connection,
  url: string,
  body: object,
  ifMissing?: Text,
): Promise<Record<string, unknown>> {
  const answer = await connection.send({ url, body: { type: 'application/json', bytes: JSON.stringify(body) } });
  if (answer.status === 204) return {};
  if (answer.status === 404 && ifMissing) throw new Failed(ifMissing, 'final');
  if (answer.status < 200 || answer.status > 299) throw connection.failure(url, answer);
  if (!/^\s*\{.*\}\s*$/s.test(answer.body.toString())) throw new Failed(words.garbled({ host: hostOf(url) }));
  return fieldsIn(answer);
}

export async function searchFlows(connection: Connection, where: object, cursor?: string): Promise<FlowPage> {
  const url = `${connection.settings.flow_url}/v1/flows/search`;
  const { results, limit, nextCursor } = await postJson(connection, url, { where, limit: PAGE_SIZE, cursor });
  const listed: readonly unknown[] = Array.isArray(results) ? results : [];
  const flows = listed.flatMap((result) => flowShape.safeParse(result).data ?? []);
  return {
    flows,
    unreadable: listed.length - flows.length,
    limit: typeof limit === 'number' && limit > 0 ? limit : undefined,
    cursor: typeof nextCursor === 'string' && nextCursor ? nextCursor : undefined,
  };
}

/** `FormData` would give `flowInfo` either a file name or no type, and the standard wants a JSON part. */
function multipart({
  name,
  bytes,
  sha256,
  trackingId,
  isStatus,
  isInternational,
}: Deposit): NonNullable<Asked['body']> {
  const info = {
    ...{ name, trackingId, sha256, processingRule: isInternational ? 'B2BInt' : 'B2B' },
    ...(isStatus ? { flowSyntax: 'CDAR' } : { flowSyntax: 'Factur-X', flowProfile: 'CIUS' }),
  };
  const boundary = randomUUID();
  const part = (disposition: string, type: string): string =>
    `--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\nContent-Type: ${type}\r\n\r\n`;
  const head = `${part('name="flowInfo"', 'application/json')}${JSON.stringify(info)}\r\n`;
  const file = part(`name="file"; filename="${name}"`, isStatus ? 'application/xml' : 'application/pdf');
  return {
    type: `multipart/form-data; boundary=${boundary}`,
    bytes: Buffer.concat([Buffer.from(head + file), bytes, Buffer.from(`\r\n--${boundary}--\r\n`)]),
  };
}

/** Answers the new flow, which the platform has yet to check. */
export async function depositFlow(connection: Connection, deposit: Deposit): Promise<Flow> {
  const url = `${connection.settings.flow_url}/v1/flows`;
  const answer = await connection.send({ url, body: multipart(deposit) });
  const isTurnedDown = [400, 409, 413, 415, 422].includes(answer.status);
  if (answer.status < 200 || answer.status > 299)
    throw connection.failure(url, answer, isTurnedDown ? 'final' : 'piece');
  const flow = flowShape.safeParse({ updatedAt: new Date().toISOString(), ...fieldsIn(answer) }).data;
  if (!flow) throw new Failed(words.garbled({ host: hostOf(url) }));
  return flow;
}

/** Undefined where the platform has no such form of it. */
export async function downloadFlow(
  connection: Connection,
  id: string,
  docType: 'Original' | 'Converted',
  maxBytes: number,
): Promise<Buffer | undefined> {
  const url = `${connection.settings.flow_url}/v1/flows/${encodeURIComponent(id)}?docType=${docType}`;
  const answer = await connection.send({ url, maxBytes });
  if ([204, 400, 404, 422].includes(answer.status)) return undefined;
  if (answer.status !== 200) throw connection.failure(url, answer);
  return answer.body.length > 0 ? answer.body : undefined;
}

/** A page of the addresses at which a SIREN takes e-invoices today. With `address`, only that one is asked for. */
export async function activeAddresses(connection: Connection, siren: string, address?: string): Promise<string[]> {
  const url = `${connection.settings.directory_url}/v1/directory-line/search`;
  const filters = {
    siren: { op: 'strict', value: siren },
    ...(address && { addressingIdentifier: { op: 'strict', value: address } }),
  };
  const { results } = await postJson(connection, url, { filters, limit: PAGE_SIZE }, words.directoryLacks({ siren }));
  return (Array.isArray(results) ? results : [])
    .filter(isRecord)
    .filter(({ directoryLineStatus = 'Enabled' }) => directoryLineStatus === 'Enabled')
    .flatMap(({ addressingIdentifier: id }) => (typeof id === 'string' ? id : []));
}
