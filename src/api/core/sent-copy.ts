import * as z from 'zod/mini';
import { flag, integer } from './scalars.ts';

/** What the `export` of a mailed document takes to answer the file that left. `copy` counts from 1, and implies `asSent`. */
export const sentCopyFields = { asSent: z.optional(flag), copy: z.optional(integer(1, 999_999)) };
