import type { Part } from '../columns.ts';

export interface UpkeepParts {
  /** `outcome` is JSON, or null where it held a credential. */
  idempotency_keys: Part & {
    user_id: number;
    key_hash: string;
    fingerprint: string;
    outcome: string | null;
    created: number;
  };
}
