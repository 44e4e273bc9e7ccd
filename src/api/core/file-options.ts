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
  /** Each as `WORD=MEANING`, for a status or a direction that is not known. */
  words: z.optional(z.array(line).check(z.maxLength(MAX_MAPPINGS))),
  /** The sign that money going out has, in a statement or a file of expenses. */
  spending: z.optional(oneOf(['positive', 'negative'])),
  dateOrder: z.optional(oneOf(['dmy', 'mdy'])),
  decimalMark: z.optional(oneOf(['point', 'comma'])),
};

export type FileFields = z.output<z.ZodMiniObject<typeof fileFields>>;

/** An import answers its counts in full, and this many of its rows. */
export const PREVIEW_ROWS = 200;
