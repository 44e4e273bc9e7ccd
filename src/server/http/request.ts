import { type Download, download } from '../../api/core/shapes.ts';
import { matchRoute, type RouteMatch } from '../../api/routes.ts';
import type { Installation } from '../core/context.ts';
import { dispatch } from '../dispatch.ts';
import { type Body, parseBody } from './body.ts';
import type { Caller } from './caller.ts';
import { downloadReply, jsonReply, type Reply } from './reply.ts';

/** What is known of a request before its body. */
export interface Head {
  readonly method: string;
  readonly url: string;
  readonly caller: Caller;
}

export interface Request extends Head {
  readonly body: Body;
}

/** All the work of a request, from its bytes to those of its reply, in the server or in a worker. */
export async function replyTo(installation: Installation, request: Request, route?: RouteMatch): Promise<Reply> {
  const { name, endpoint, inputWith } = route ?? (await matchRoute(request.method, request.url));
  const input = inputWith(parseBody(request.body));
  const answer = await dispatch(installation, { endpoint: name, input, ...request.caller });
  return answer.status < 400 && endpoint.output === download
    ? downloadReply(answer.body as Download)
    : jsonReply(answer);
}
