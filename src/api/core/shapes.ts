import * as z from 'zod/mini';
import { limits } from '../../domain/limits.ts';
import { invalid } from '../../domain/problem.ts';
import { validationText } from '../../i18n/core/validation.ts';
import { blankable, clearable, day, decimal, flag, isRecord, line, optionalLine, scalar } from './scalars.ts';

export const option = z.object({ value: z.union([z.string(), z.number()]), label: z.string() });
export type Option = z.output<typeof option>;

export const options = z.array(option);

/** `value2` is the tax's rate. */
export const taxOption = z.extend(option, { value2: z.number(), category: z.string() });

export const currencyTotal = z.object({ currency: option, amount: z.number() });
export type CurrencyTotal = z.output<typeof currencyTotal>;

export const notice = z.object({ code: z.string(), message: z.string() });
export type Notice = z.output<typeof notice>;

/** What went wrong with one part of a call that goes on with the others. */
export const failure = z.object({ status: z.number(), code: z.string(), detail: z.string() });
export type Failure = z.output<typeof failure>;

/** What every stored record answers with. `created` and `updated` are unix seconds. */
export const recordFields = {
  id: z.number(),
  version: z.number(),
  created: z.number(),
  updated: z.number(),
  notices: z.optional(z.array(notice)),
};

export const enabledStatus = z.enum(['enabled', 'disabled']);
export const bit = z.literal([0, 1]);

export const done = z.object({ notices: z.optional(z.array(notice)) });
export const nothing = z.strictObject({});

export const attachment = z.object({
  id: z.number(),
  name: z.string(),
  originalFilename: z.string(),
  type: z.string(),
  size: z.number(),
});
export type Attachment = z.output<typeof attachment>;

/** An uploaded file: the name that the upload answered, that whole answer, or the attachment as it was read. */
export const uploadedFile = scalar<string, string | { name: string } | { fileName: string }>(
  { type: ['string', 'object'] },
  (value) => {
    const name = z.safeParse(line, isRecord(value) ? (value.name ?? value.fileName) : value);
    if (!name.success) throw invalid(validationText.invalid);
    return name.data;
  },
);

export const attachments = clearable(z.array(uploadedFile).check(z.maxLength(limits.attachmentsPerRecord)));

/** The name of one uploaded file; `""` or null removes it. */
export const optionalFile = blankable();

export interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A file sent with a request. Over HTTP the request is multipart. */
export const upload = scalar<Upload>({ type: 'string', format: 'binary' }, (value) => {
  const name = z.safeParse(line, isRecord(value) ? value.name : undefined);
  if (!name.success || !isRecord(value) || !(value.bytes instanceof Uint8Array)) throw invalid(validationText.required);
  return { name: name.data, bytes: value.bytes };
});

export interface Download {
  readonly fileName: string;
  readonly contentType: string;
  readonly bytes: Uint8Array;
  readonly notices?: Notice[];
}

/** An answer that is a file and not JSON. */
export const download = z.custom<Download>();

export const optionQuery = { query: optionalLine };
export const enabledFilter = { status: z.optional(flag) };

export const rangeFilters = {
  dateStart: z.optional(day),
  dateEnd: z.optional(day),
  amountMin: z.optional(decimal),
  amountMax: z.optional(decimal),
};
