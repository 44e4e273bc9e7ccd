import type { IncomingMessage } from 'node:http';
import type { Call } from '../../api/core/call.ts';
import { headerNames } from '../../api/core/headers.ts';

export function headerOf(request: IncomingMessage, name: string): string | undefined {
  return request.headers[name]?.toString() || undefined;
}

/** The `language` header names any of the installation's languages; Accept-Language, one of the built-in two. */
export function languageOf(request: IncomingMessage): string {
  const named = headerOf(request, headerNames.language)?.match(/^[a-z]{2,8}(?:[-_]\w{1,8})?$/i)?.[0];
  const accepted = headerOf(request, 'accept-language')?.match(/(?:^|,)\s*(en|fr)\b/i)?.[1];
  return named?.replace(/^(en|fr)\b.*/i, (_, code: string) => code.toLowerCase()) ?? accepted?.toLowerCase() ?? 'en';
}

/** A proxy appends the address that it saw; whatever comes before that is only the client's word. */
export function addressOf(request: IncomingMessage, isBehindProxy: boolean): string | undefined {
  const forwarded = isBehindProxy ? headerOf(request, 'x-forwarded-for')?.split(',').at(-1)?.trim() : undefined;
  return forwarded?.slice(0, 64) || request.socket.remoteAddress;
}

/** All that the headers say of a call. */
export function callerOf(request: IncomingMessage, isBehindProxy: boolean): Omit<Call, 'endpoint' | 'input'> {
  return {
    token: headerOf(request, 'authorization')?.match(/^Bearer +(\S+)$/i)?.[1],
    language: languageOf(request),
    dates: headerOf(request, headerNames.dateFormat)?.toLowerCase() === 'iso' ? 'iso' : 'unix',
    idempotencyKey: headerOf(request, headerNames.idempotencyKey),
    address: addressOf(request, isBehindProxy),
  };
}
