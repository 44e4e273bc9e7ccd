import { goesWith, type Part, type Parts, type Unscoped, type Words } from '../db/columns.ts';

/** Its one row is read before a company is known. */
export const installation: Unscoped<{ id: number; signing_key: string; api_digest: string }> = { shared: true };

/** `changes` is JSON: for each column, its old and its new value. */
export const audit_log: Parts<
  Part & {
    at: number;
    username: string;
    action: 'create' | 'update' | 'delete';
    table_name: string;
    record_id: number;
    label: string;
    changes: string;
    search: Words;
  }
> = { unlogged: true };

/** `outcome` is JSON, or null where it held a credential. */
export const idempotency_keys: Parts<
  Part & {
    user_id: number;
    key_hash: string;
    fingerprint: string;
    outcome: string | null;
    created: number;
  }
> = {
  references: { user_id: goesWith('users') },
  unlogged: true,
};

/** How many rows a company has in each table that `isTallied`. */
export const tallies: Parts<Part & { table_name: string; total: number }> = { unlogged: true };
