import { limits, MiB } from '../../domain/limits.ts';
import { invalidField } from '../../domain/problem.ts';
import { validationText } from '../../i18n/core/validation.ts';
import type { ServerOptions } from '../options.ts';

const MOST_MEGABYTES = 1_000_000_000;

/** How much each company may upload. Throws if the environment gives something that is no size. */
export function uploadQuotaBytes({ uploadQuotaMegabytes: typed }: ServerOptions): number {
  if (typed === undefined) return limits.uploadQuotaBytes;
  if (!/^\d+$/.test(typed) || Number(typed) < 1 || Number(typed) > MOST_MEGABYTES)
    throw invalidField('COMPTOIR_UPLOAD_QUOTA_MB', validationText.notInteger({ min: 1, max: MOST_MEGABYTES }));
  return Number(typed) * MiB;
}
