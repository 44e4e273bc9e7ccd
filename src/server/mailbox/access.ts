import type { Context } from '../core/context.ts';

/** Whether the file is attached to one of the user's own messages. */
export async function isInOwnMailbox(_context: Context, _fileName: string): Promise<boolean> {
  return false;
}
