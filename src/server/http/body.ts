import type { IncomingMessage } from 'node:http';
import type { Writable } from 'node:stream';
import { Busboy, type BusboyInstance } from '@fastify/busboy';
import type { Endpoint } from '../../api/core/endpoint.ts';
import { isRecord } from '../../api/core/scalars.ts';
import { JSON_PART, takesUpload } from '../../api/core/uploads.ts';
import { limits } from '../../domain/limits.ts';
import { invalid, type Problem, tooLarge } from '../../domain/problem.ts';
import { httpText } from '../../i18n/core/http.ts';
import { bodyText } from '../../i18n/core/serve.ts';

/** A body as it came. Parsing a large one takes long, so that is left to whoever does the call's work. */
export interface Body {
  readonly json: Uint8Array;
  /** The other parts of a multipart body. */
  readonly parts?: Readonly<Record<string, unknown>>;
}

type Refuse = (problem: Problem) => void;

const PART_HEADER_BYTES = 8192;

export const noBody: Body = { json: new Uint8Array() };

function overLimit(maxBytes: number): Problem {
  return tooLarge(
    maxBytes < 2 ** 20
      ? bodyText.publicTooLarge({ kilobytes: maxBytes / 2 ** 10 })
      : httpText.tooLarge({ megabytes: maxBytes / 2 ** 20 }),
  );
}

/** A body sent in chunks may be of any size. */
export function statedBytes({ method, headers }: IncomingMessage): number {
  if (method === 'GET' || method === 'HEAD') return 0;
  return headers['transfer-encoding'] ? Number.POSITIVE_INFINITY : Number(headers['content-length'] ?? 0);
}

/** Hands the chunks to the reader that `start` makes. At the first refusal it reads no further. */
function consume(
  request: IncomingMessage,
  [maxBytes, slackBytes = 0]: readonly [number, number?],
  start: (resolve: (body: Body) => void, refuse: Refuse) => { write(chunk: Buffer): unknown; end(): unknown },
): Promise<Body> {
  return new Promise((resolve, reject) => {
    if (Number(request.headers['content-length']) > maxBytes + slackBytes) throw overLimit(maxBytes);
    if (request.destroyed) throw invalid(httpText.interrupted);
    let sizeBytes = 0;
    const refuse: Refuse = (problem) => {
      request.off('data', onData).off('end', onEnd);
      reject(problem);
    };
    const onData = (chunk: Buffer): void => {
      sizeBytes += chunk.length;
      if (sizeBytes > maxBytes + slackBytes) refuse(overLimit(maxBytes));
      else reader.write(chunk);
    };
    const onEnd = (): void => void reader.end();
    const reader = start(resolve, refuse);
    request.on('data', onData).on('end', onEnd);
    request.on('error', () => refuse(invalid(httpText.interrupted)));
  });
}

function formParser(contentType: string): BusboyInstance {
  try {
    return new Busboy({
      headers: { 'content-type': contentType },
      isPartAFile: (name, _, fileName) => name !== JSON_PART && fileName !== undefined,
      limits: { parts: limits.bodyParts, fieldSize: limits.bodyBytes, headerSize: PART_HEADER_BYTES },
    });
  } catch {
    throw invalid(httpText.notMultipart);
  }
}

function formReader(contentType: string, resolve: (body: Body) => void, refuse: Refuse): Writable {
  const parts = new Map<string, unknown>();
  let json = '';
  let textBytes = 0;
  const onError = (): void => refuse(invalid(httpText.notMultipart));
  return formParser(contentType)
    .on('file', (field, file, name) => {
      const chunks: Buffer[] = [];
      file.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', onError);
      file.on('end', () => parts.set(field, { name: fileNameIn(name), bytes: Buffer.concat(chunks) }));
    })
    .on('field', (field, value, _, isCut) => {
      textBytes += Buffer.byteLength(value);
      if (isCut || textBytes > limits.bodyBytes) refuse(overLimit(limits.bodyBytes));
      else if (field === JSON_PART) json = value;
      else parts.set(field, value);
    })
    .on('partsLimit', () => refuse(tooLarge(bodyText.tooManyParts({ max: limits.bodyParts }))))
    .on('error', onError)
    .on('finish', () => resolve({ json: Buffer.from(json), parts: Object.fromEntries(parts) }));
}

/** Browsers, curl and Node all write a quote in a file's name this way. */
function fileNameIn(header: string): string {
  return header.replaceAll('%22', '"');
}

export function readBody(request: IncomingMessage, endpoint: Endpoint): Promise<Body> {
  const type = request.headers['content-type'] ?? '';
  if (takesUpload(endpoint.input) && type.toLowerCase().startsWith('multipart/form-data'))
    return consume(request, [limits.uploadBytes, limits.bodyBytes], (...ends) => formReader(type, ...ends));
  const chunks: Buffer[] = [];
  return consume(request, [endpoint.access === 'public' ? limits.publicBodyBytes : limits.bodyBytes], (resolve) => ({
    write: (chunk) => chunks.push(chunk),
    end: () => resolve({ json: Buffer.concat(chunks) }),
  }));
}

function parseJson(bytes: Uint8Array): unknown {
  if (bytes.length === 0) return undefined;
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw invalid(httpText.notJson);
  }
}

export function parseBody({ json, parts }: Body): unknown {
  if (!parts) return parseJson(json);
  const fields = parseJson(json) ?? {};
  if (!isRecord(fields)) throw invalid(httpText.notObject);
  return { ...fields, ...parts };
}
