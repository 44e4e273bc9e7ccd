import type { IncomingMessage } from 'node:http';
import type { Endpoint } from '../../api/core/endpoint.ts';
import { isRecord } from '../../api/core/scalars.ts';
import { JSON_PART, takesUpload } from '../../api/core/uploads.ts';
import { limits } from '../../domain/limits.ts';
import { invalid, type Problem, tooLarge } from '../../domain/problem.ts';
import { httpText } from '../../i18n/http.ts';

function overLimit(maxBytes: number): Problem {
  return tooLarge(httpText.tooLarge({ megabytes: maxBytes / 2 ** 20 }));
}

/** Refuses as soon as the limit is passed, and keeps none of what follows. */
function readBytes(request: IncomingMessage, maxBytes: number, slackBytes = 0): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    if (Number(request.headers['content-length']) > maxBytes + slackBytes) return reject(overLimit(maxBytes));
    if (request.destroyed) return reject(invalid(httpText.interrupted));
    const chunks: Buffer[] = [];
    let sizeBytes = 0;
    request.on('data', (chunk: Buffer) => {
      sizeBytes += chunk.length;
      if (sizeBytes > maxBytes + slackBytes) reject(overLimit(maxBytes));
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks)));
    request.on('error', () => reject(invalid(httpText.interrupted)));
  });
}

function parseJson(bytes: Uint8Array): unknown {
  if (bytes.length === 0) return undefined;
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw invalid(httpText.notJson);
  }
}

async function parseMultipart(bytes: Buffer, type: string): Promise<Record<string, unknown>> {
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData().catch(() => {
    throw invalid(httpText.notMultipart);
  });
  const fields: [string, unknown][] = [];
  for (const [name, part] of form) {
    if (typeof part !== 'string')
      fields.push([name, { name: part.name, bytes: Buffer.from(await part.arrayBuffer()) }]);
    else if (name !== JSON_PART) fields.push([name, part]);
  }
  const json = parseJson(Buffer.from(String(form.get(JSON_PART) ?? ''))) ?? {};
  if (!isRecord(json)) throw invalid(httpText.notObject);
  return { ...json, ...Object.fromEntries(fields) };
}

export async function readBody(request: IncomingMessage, endpoint: Endpoint): Promise<unknown> {
  if (request.method === 'GET' || request.method === 'HEAD') return undefined;
  const type = request.headers['content-type'] ?? '';
  if (takesUpload(endpoint.input) && type.toLowerCase().startsWith('multipart/form-data'))
    return parseMultipart(await readBytes(request, limits.uploadBytes, limits.bodyBytes), type);
  return parseJson(await readBytes(request, limits.bodyBytes));
}
