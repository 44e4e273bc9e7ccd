import { finished } from 'node:stream/promises';
import type { HttpBindings } from '@hono/node-server';
import { writes } from '../../api/core/endpoint.ts';
import { download } from '../../api/core/shapes.ts';
import { takesUpload } from '../../api/core/uploads.ts';
import type { RouteMatch } from '../../api/routes.ts';
import { invalid } from '../../domain/problem.ts';
import { httpText } from '../../i18n/core/http.ts';
import { loadHandler } from '../areas.ts';
import type { Actor, Installation } from '../core/context.ts';
import { admit } from '../dispatch.ts';
import { Turns } from '../turns.ts';
import type { Workers } from '../workers/workers.ts';
import { type Body, noBody, readBody, statedBytes } from './body.ts';
import type { LongWrites } from './long-writes.ts';
import { jsonReply, type Reply } from './reply.ts';
import { type Head, replyTo } from './request.ts';

export type Receive = (connection: HttpBindings, head: Head, route: RouteMatch) => Promise<Reply>;

/** Up to these, a call takes the request thread for a few milliseconds. */
const LIGHT_BODY_BYTES = 16 * 1024;
const LIGHT_PAGE_ROWS = 200;

function isHeavy({ endpoint, parameters }: RouteMatch): boolean {
  const movesFile = endpoint.output === download || takesUpload(endpoint.input);
  return endpoint.heavy === true || movesFile || Number(parameters.size) > LIGHT_PAGE_ROWS;
}

/** Any other call may wait for a mail server, and must not keep a worker meanwhile. */
async function isOneTransaction({ name }: RouteMatch): Promise<boolean> {
  return typeof (await loadHandler(name)) === 'function';
}

/** Decides where and when each request is worked on, so that no request, user or company holds up the others. */
export function reception(installation: Installation, workers: Workers, longWrites: LongWrites): Receive {
  /** By token, since a read costs too little to ask first whose it is. */
  const reads = new Turns({ total: 6, perLane: 4, isPaced: true });
  /** By user. These bound the large bodies and replies that are in memory, and one user's share of the workers. */
  const largeInMemory = new Turns({ total: Number.POSITIVE_INFINITY, perLane: 4 });
  const inWorkers = new Turns({ total: Number.POSITIVE_INFINITY, perLane: 2 });

  async function receiveLarge(
    { incoming, outgoing }: HttpBindings,
    head: Head,
    route: RouteMatch,
    user: Actor,
  ): Promise<Reply> {
    let released = finished(outgoing).catch(() => undefined);
    const end = await largeInMemory.take(user.id);
    try {
      if (outgoing.destroyed) throw invalid(httpText.interrupted);
      const body = statedBytes(incoming) > 0 ? await readBody(incoming, route.endpoint) : noBody;
      if (isHeavy(route) || (body.json.length > LIGHT_BODY_BYTES && (await isOneTransaction(route))))
        return await inWorkers.run(user.id, () => receiveAside(head, route, body, user.company_id));
      // Its reply is small, so its turn ends here.
      released = Promise.resolve();
      return receiveHere(head, route, body);
    } finally {
      void released.then(end);
    }
  }

  function receiveAside(head: Head, { endpoint }: RouteMatch, body: Body, companyId: number): Promise<Reply> {
    const work = (): Promise<Reply> => workers.run(companyId, 'reply', { ...head, body });
    return writes(endpoint) ? longWrites.run(companyId, work) : work();
  }

  function receiveHere(head: Head, route: RouteMatch, body: Body): Promise<Reply> {
    return replyTo(installation, { ...head, body }, route);
  }

  return async (connection, head, route) => {
    const { name, endpoint } = route;
    const sizeBytes = statedBytes(connection.incoming);
    const isLarge = isHeavy(route) || sizeBytes > LIGHT_BODY_BYTES;
    const { token = '' } = head.caller;
    if (head.method === 'GET' && !isLarge) return reads.run(token, () => receiveHere(head, route, noBody));
    if (endpoint.access !== 'public' && (isLarge || sizeBytes > 0)) {
      const admitted = await reads.run(token, () => admit(installation, { endpoint: name, input: {}, ...head.caller }));
      if (!('user' in admitted)) return jsonReply(admitted);
      if (isLarge) return receiveLarge(connection, head, route, admitted.user);
    }
    return receiveHere(head, route, sizeBytes > 0 ? await readBody(connection.incoming, endpoint) : noBody);
  };
}
