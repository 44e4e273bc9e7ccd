import { setTimeout as pause } from 'node:timers/promises';
import { limits } from '../../../domain/limits.ts';
import { piecesOf, quoteReply } from '../../../domain/mail/server-reply.ts';
import { platformRuleText as words } from '../../../i18n/books/platform-rules.ts';
import { joined } from '../../../i18n/text.ts';
import { nowSeconds } from '../../core/clock.ts';
import type { Installation } from '../../core/context.ts';
import type { Database } from '../../db/database.ts';
import { Deadline } from '../../outside/deadline.ts';
import { Failed, type Failure } from '../../outside/failure.ts';
import { hostOf, isPrivateHost } from '../../outside/hosts.ts';
import { callOutside, fieldsIn, type OutsideAnswer } from '../../outside/request.ts';
import type { Grant, OAuthClient } from '../../outside/token-request.ts';
import { requestToken, secretsOf, TurnedDown } from '../../outside/token-request.ts';
import { headersOf, type Settings } from './settings.ts';

const ANSWER_MS = 30_000;
const STOP_MS = 2000;
const TOKEN_MARGIN_SECONDS = 60;
/** A platform that asks for a longer wait ends the round. */
const SHORT_WAIT_SECONDS = 3;
const LONGEST_WAIT_SECONDS = 3600;

interface Token {
  /** What earned it. It goes to no other address. */
  readonly key: string;
  readonly value: string;
  readonly expires: number;
}

/** By the id of their settings, and in memory only. */
const tokens = new WeakMap<Database, Map<number, Token>>();

export interface Asked {
  readonly url: string;
  readonly body?: { readonly type: string; readonly bytes: string | Uint8Array };
  /** For a file. Any other answer is JSON. */
  readonly maxBytes?: number;
}

function waitAskedBy({ headers }: OutsideAnswer): number | undefined {
  const asked = String(headers['retry-after']);
  const seconds = /^\d+$/.test(asked) ? Number(asked) : Date.parse(asked) / 1000 - nowSeconds();
  return Number.isNaN(seconds) ? undefined : Math.min(Math.max(Math.ceil(seconds), 0), LONGEST_WAIT_SECONDS);
}

/** One company's way to its platform: the token, the extra headers, the time that each request has, and what a failure says. */
export class Connection {
  readonly installation: Installation;
  readonly settings: Settings;
  /** How the token server took the credentials, to start with next time. */
  isBasic: boolean;
  /** Set once the platform has asked to be left alone until then. */
  retryAt: number | null = null;
  #token = '';

  constructor(installation: Installation, settings: Settings) {
    this.installation = installation;
    this.settings = settings;
    this.isBasic = settings.basic_auth === 1;
  }

  /** An expired token is renewed once, and a short wait is granted once. Neither answer means that anything was done. */
  async send(asked: Asked): Promise<OutsideAnswer> {
    let answer = await this.#once(asked);
    if (answer.status === 401) {
      tokens.get(this.installation.database)?.delete(this.settings.id);
      answer = await this.#once(asked);
    }
    const wait = answer.status === 429 ? waitAskedBy(answer) : undefined;
    if (wait !== undefined && wait <= SHORT_WAIT_SECONDS) {
      await pause(wait * 1000);
      answer = await this.#once(asked);
    }
    const longWait = [429, 503].includes(answer.status) ? waitAskedBy(answer) : undefined;
    if (longWait) this.retryAt = nowSeconds() + longWait;
    return answer;
  }

  /** What the platform said, fit to show and to store. */
  quote(said: string): string {
    return quoteReply(said, [...secretsOf(this.#client()), ...piecesOf(this.#token)]);
  }

  /** For an answer that is no success. By default, only what concerns the whole connection stops other flows. */
  failure(url: string, answer: OutsideAnswer, scope?: Failure['scope']): Failed {
    const { status } = answer;
    const { errorCode, errorMessage, details } = fieldsIn(answer);
    const said = this.quote([errorCode, errorMessage, details].filter((part) => typeof part === 'string').join(': '));
    const isGeneral = [401, 429].includes(status) || this.retryAt !== null;
    const reason = said
      ? words.answeredWith({ host: hostOf(url), status, said })
      : words.answered({ host: hostOf(url), status });
    return new Failed(reason, isGeneral ? 'outlet' : (scope ?? 'piece'));
  }

  #mayBePrivate(url: string): boolean {
    return this.settings.by_superadmin === 1 || isPrivateHost(hostOf(url));
  }

  #client(): OAuthClient {
    const { token_url: tokenUrl, client_id: clientId, client_secret: clientSecret, scope } = this.settings;
    const manner = {
      isBasic: this.isBasic,
      headers: headersOf(this.settings),
      mayBePrivate: this.#mayBePrivate(tokenUrl),
    };
    return { tokenUrl, clientId, clientSecret, scope, refreshToken: '', ...manner };
  }

  async #inTime<T>(url: string, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const { stopping, options } = this.installation;
    const deadline = new Deadline(stopping, STOP_MS);
    deadline.allow(options.platformWaits?.answer ?? ANSWER_MS, words.silent({ host: hostOf(url) }));
    try {
      return await deadline.race(work(deadline.signal));
    } finally {
      deadline.end();
    }
  }

  /** Platforms take the credentials in the form or as Basic authentication, and none says which. */
  async #grant(signal: AbortSignal): Promise<Grant> {
    try {
      return await requestToken(this.#client(), signal).catch(async (error: unknown) => {
        if (!(error instanceof TurnedDown)) throw error;
        const grant = await requestToken({ ...this.#client(), isBasic: !this.isBasic }, signal);
        this.isBasic = !this.isBasic;
        return grant;
      });
    } catch (error) {
      if (!(error instanceof Failed)) throw error;
      const reason = words.noSignIn({ reason: error.failure.reason });
      throw error instanceof TurnedDown
        ? new TurnedDown(joined([reason, words.checkCredentials], ' '))
        : new Failed(reason);
    }
  }

  async #accessToken(): Promise<string> {
    const { id, token_url, flow_url, directory_url, client_id, client_secret, scope, headers } = this.settings;
    const key = JSON.stringify([token_url, flow_url, directory_url, client_id, client_secret, scope, headers]);
    const { database } = this.installation;
    const all = tokens.get(database) ?? new Map<number, Token>();
    const held = all.get(id);
    if (held?.key === key && held.expires > nowSeconds()) return held.value;
    const { accessToken: value, lifeSeconds } = await this.#inTime(token_url, (signal) => this.#grant(signal));
    // One that states no life is kept until it is refused.
    const expires = lifeSeconds > 0 ? nowSeconds() + lifeSeconds - TOKEN_MARGIN_SECONDS : Number.POSITIVE_INFINITY;
    tokens.set(database, all.set(id, { key, value, expires }));
    return value;
  }

  async #once({ url, body, maxBytes }: Asked): Promise<OutsideAnswer> {
    this.#token = await this.#accessToken();
    const headers = {
      ...headersOf(this.settings),
      ...(body && { 'content-type': body.type }),
      accept: maxBytes ? '*/*' : 'application/json',
      authorization: `Bearer ${this.#token}`,
    };
    return this.#inTime(url, (signal) =>
      callOutside({
        ...{ url, headers, signal, body: body?.bytes, mayBePrivate: this.#mayBePrivate(url) },
        ...{ maxBytes: maxBytes ?? limits.platformAnswerBytes, words: words.connection, scope: 'piece' },
      }),
    );
  }
}
