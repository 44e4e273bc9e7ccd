import type { TaxFollower } from './reference/taxes/handlers.ts';
import { repriceDraftsUsing } from './sales/invoices/pricing.ts';
import { retotalAgreementsUsing } from './work/agreements/services.ts';

/** What has not frozen its taxes, and is worked out again when one changes. */
export const taxFollowers: readonly TaxFollower[] = [repriceDraftsUsing, retotalAgreementsUsing];
