import * as z from 'zod/mini';
import { flag, line, oneOf } from './scalars.ts';
import { upload } from './shapes.ts';

const MAX_MAPPINGS = 100;

/** What every import takes. */
export const fileFields = {
  file: upload,
  /** Answers what the import would do, and keeps nothing. */
  dryRun: z.optional(flag),
  /** Each as `HEADER=COLUMN`. */
  map: z.optional(z.array(line).check(z.maxLength(MAX_MAPPINGS))),
  dateOrder: z.optional(oneOf(['dmy', 'mdy'])),
  decimalMark: z.optional(oneOf(['point', 'comma'])),
};

export type FileFields = z.output<z.ZodMiniObject<typeof fileFields>>;

/** An import answers its counts in full, and this many of its rows. */
export const PREVIEW_ROWS = 200;
