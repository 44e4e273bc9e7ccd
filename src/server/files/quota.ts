import { sql } from 'kysely';
import { limits, MiB } from '../../domain/limits.ts';
import { Problem } from '../../domain/problem.ts';
import { fileRuleText } from '../../i18n/files/uploads.ts';
import type { Context } from '../core/context.ts';
import type { Query } from '../core/store.ts';
import { uploadQuotaBytes } from './quota-setting.ts';

/** A row costs room and time too, so a flood of tiny files is bounded as well. */
function charged(size: number): number {
  return Math.max(size, limits.leastUploadChargeBytes);
}

async function chargedFor(files: Query<'files'>): Promise<number> {
  const least = sql.lit(limits.leastUploadChargeBytes);
  const total = sql<number>`cast(coalesce(sum(case when size > ${least} then size else ${least} end), 0) as bigint)`;
  return (await files.select(total.as('bytes')).executeTakeFirstOrThrow()).bytes;
}

/** Refuses an upload that the company, or this user, has no room for. What is stored is never touched. */
export async function checkRoomFor({ store, user, options, may }: Context, size: number): Promise<void> {
  const quota = uploadQuotaBytes(options);
  const stored = await chargedFor(store.from('files'));
  const days = limits.unusedUploadDays;
  if (stored + charged(size) > quota)
    throw new Problem(413, 'upload-quota', fileRuleText.companyQuota({ megabytes: quota / MiB, days }));

  const ownShare = Math.max(quota * limits.ownUploadShare, limits.uploadBytes);
  const own = store.from('files').where('user_id', '=', user.id);
  const ownBytes = await chargedFor(own);
  if (ownBytes + charged(size) > ownShare && !(await may('settings.updateCompanyInfo')))
    throw new Problem(413, 'upload-quota', fileRuleText.ownQuota({ megabytes: Math.floor(ownShare / MiB) }));

  const share = Math.max(quota * limits.unusedUploadShare, limits.uploadBytes);
  // The sweep that precedes an upload has marked all that nothing uses.
  if ((await chargedFor(own.where('unused_since', 'is not', null))) + charged(size) > share)
    throw new Problem(413, 'unused-uploads', fileRuleText.userQuota({ megabytes: Math.floor(share / MiB), days }));
}
