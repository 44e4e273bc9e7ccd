import { platformText } from '../../../i18n/books/platform.ts';
import { nowSeconds } from '../../core/clock.ts';
import type { Job } from '../../jobs/job.ts';
import { isFictitious } from './settings.ts';

export const syncPlatform: Job = {
  name: 'platform',
  label: platformText.many,
  everySeconds: 60,
  async due({ db }) {
    const connected = await db
      .selectFrom('platform_settings')
      .innerJoin('companies', 'companies.id', 'company_id')
      .select(['company_id', 'flow_url', 'is_sample', 'retry_at'])
      .where('enabled', '=', 1)
      .execute();
    return connected
      .filter((one) => !isFictitious(one, one) && (one.retry_at ?? 0) <= nowSeconds())
      .map(({ company_id }) => company_id);
  },
  async *run(installation, companyId) {
    yield* (await import('./sync.ts')).syncCompany(installation, companyId, { onlyIfDue: true });
  },
};
