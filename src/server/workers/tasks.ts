import { type Asides, asides } from '../core/aside.ts';
import type { Installation } from '../core/context.ts';
import type { Reply } from '../http/reply.ts';
import type { Request } from '../http/request.ts';

/** What a worker can be asked to do. Inputs and outputs are plain data. */
export interface Tasks extends Asides {
  reply: { input: Request; output: Reply };
  describeApi: { input: null; output: object };
}

export type TaskName = keyof Tasks;

export const tasks: {
  readonly [N in TaskName]: (input: Tasks[N]['input'], installation: Installation) => Promise<Tasks[N]['output']>;
} = {
  ...asides,
  reply: async (request, installation) => (await import('../http/request.ts')).replyTo(installation, request),
  describeApi: async () => (await import('../../api/openapi.ts')).openApiDocument(),
};
