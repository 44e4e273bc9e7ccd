import type { Answer, Call, ProblemBody } from '../api/core/call.ts';
import type { EndpointName, Input, Output } from '../api/index.ts';
import { Problem } from '../domain/problem.ts';
import { verbatim } from '../i18n/text.ts';

/** Carries a call to `dispatch`: in this process, or over HTTP. */
export interface Transport {
  send(call: Call): Promise<Answer>;
  close(): Promise<void>;
}

export interface CallOptions {
  /** `unix` gives the answer exactly as the API does, for printing. Its days are then numbers, whatever the types say. */
  readonly dates?: Call['dates'] | undefined;
  readonly idempotencyKey?: string | undefined;
}

/** The API, as both front ends see it. A refusal is thrown as a `Problem`. */
export interface Client {
  call<N extends EndpointName>(name: N, input: Input<N>, options?: CallOptions): Promise<Output<N>>;
  /** For code that is driven by a declaration, and so knows the endpoint only as it runs. */
  invoke(name: EndpointName, input: unknown, options?: CallOptions): Promise<unknown>;
  /** The answer as it came, refusals included. */
  send(name: EndpointName, input: unknown, options?: CallOptions): Promise<Answer>;
}

export interface Credentials {
  token(): string | undefined;
  renewed(token: string): Promise<void>;
}

const RENEWAL_WINDOW_SECONDS = 600;

export function createClient(transport: Transport, credentials: Credentials, language: () => string): Client {
  let renewal: Promise<void> | undefined;

  async function renew(token: string): Promise<void> {
    const answer = await transport.send({
      endpoint: 'session.refresh',
      input: {},
      token,
      language: language(),
      dates: 'iso',
    });
    // A refused renewal is left for the call itself to report.
    if (answer.status === 200) await credentials.renewed((answer.body as Output<'session.refresh'>).token);
  }

  async function send(endpoint: EndpointName, input: unknown, options: CallOptions = {}): Promise<Answer> {
    const token = credentials.token();
    if (token && expiresSoon(token)) {
      renewal ??= renew(token).finally(() => {
        renewal = undefined;
      });
      await renewal;
    }
    const { dates = 'iso', idempotencyKey } = options;
    return transport.send({ endpoint, input, token: credentials.token(), language: language(), dates, idempotencyKey });
  }

  async function invoke(name: EndpointName, input: unknown, options?: CallOptions): Promise<unknown> {
    const answer = await send(name, input, options);
    if (answer.status >= 400) throw answer.bug ?? problemFrom(answer.body as ProblemBody);
    return answer.body;
  }

  return { send, invoke, call: invoke as Client['call'] };
}

/** API tokens are not JWTs, and never expire. */
function expiresSoon(token: string): boolean {
  try {
    const claims: { exp: number } = JSON.parse(Buffer.from(token.split('.')[1] ?? '', 'base64url').toString());
    return claims.exp - Date.now() / 1000 < RENEWAL_WINDOW_SECONDS;
  } catch {
    return false;
  }
}

function problemFrom({ status, code, detail, errors }: ProblemBody): Problem {
  const reasons = errors && Object.entries(errors).map(([field, reason]) => [field, verbatim(reason)] as const);
  return new Problem(status, code, verbatim(detail), reasons && Object.fromEntries(reasons));
}
