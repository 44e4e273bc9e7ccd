import { UserStatus } from '../../domain/statuses.ts';
import { english } from '../../i18n/text.ts';
import { type Actor, type Context, contextFor } from '../core/context.ts';
import type { Transaction } from '../db/database.ts';
import type { ServerOptions } from '../options.ts';

/** Who the audit log says made a change that no person made. */
export const SYSTEM = 'comptoir';

/** It has no row, so no record can name it, and no role, so it is granted nothing. */
const system: Omit<Actor, 'company_id'> = {
  id: 0,
  uid: '',
  version: 1,
  created: 0,
  updated: 0,
  search: '',
  status: UserStatus.active,
  username: SYSTEM,
  username_key: SYSTEM,
  firstname: '',
  lastname: '',
  email: '',
  email_key: '',
  password_hash: null,
  role_id: 0,
  role_name: '',
  role_enabled: 0,
  language_id: 0,
  photo: null,
  theme: 'auto',
  page_size: 0,
  top_bar: 0,
  side_bar: 0,
  fit_height: 0,
  preview: 0,
  mouse: 0,
  invitation_held: 0,
  supplier_id: null,
  starts_on: null,
  ends_on: null,
  iban: '',
  bic: '',
};

/** For work in a company on nobody's behalf. The right to it was checked when it was queued, and need not have lasted. */
export function systemContext(transaction: Transaction, options: ServerOptions, companyId: number): Promise<Context> {
  return contextFor(transaction, { options, t: english, notices: [] }, { ...system, company_id: companyId });
}
