import type { Day, Month } from '../../../domain/calendar.ts';
import type { UserStatus } from '../../../domain/statuses.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import type { Language } from '../../../i18n/text.ts';
import type { RulesOf } from '../../tables.ts';
import type { Bit, CompanyRecord, Defaulted, Part, Stamped, Use } from '../columns.ts';

type Words = Defaulted<string>;

interface Permission extends Stamped {
  uid: string;
  name: string;
  description: Words;
  route: string;
  enabled: Defaulted<Bit>;
}

interface Company extends Stamped {
  enabled: Defaulted<Bit>;
  is_sample: Defaulted<Bit>;
  name: string;
  email: Words;
  phone: Words;
  domain: Words;
  address: Words;
  address2: Words;
  postal_code: Words;
  city: Words;
  country: Words;
  vat_number: Words;
  siren: Words;
  legal_form: Words;
  capital: Words;
  rcs: Words;
  iban: Words;
  bic: Words;
  logo: string | null;
  language: Language;
  timezone: Words;
  date_format: Words;
  datetime_format: Words;
  month_format: Words;
  percent_position: Defaulted<'left' | 'right'>;
  /** Any one of its financial years; the current one follows from it. */
  year_start: Day;
  year_end: Day;
  number_at: Defaulted<'save' | 'issue'>;
  item_name: string;
  price_name: string;
  quantity_name: string;
  invoice_logo: string | null;
  font: Words;
  due_days: Defaulted<number>;
  pdf_format: Defaulted<'pdf' | 'facturx'>;
  supply: Defaulted<'services' | 'goods' | 'both'>;
  vat_basis: Defaulted<'receipts' | 'invoices'>;
  vat_on_debits: Defaulted<Bit>;
  reminder_days: Defaulted<number>;
  late_payment_terms: Words;
  recovery_fee_terms: Words;
  early_payment_terms: Words;
  vat_on_debits_terms: Words;
  /** Nothing dated in or before it can be written. */
  locked_month: Month | null;
}

export interface PeopleRecords {
  languages: Stamped & {
    name: string;
    code: string;
    icon: string | null;
    labels: Words;
    is_default: Defaulted<Bit>;
    enabled: Defaulted<Bit>;
  };
  permissions: Permission;
  api_permissions: Permission & { method: string };
  companies: Company;
  roles: CompanyRecord & { uid: string; name: string; description: Words; enabled: Defaulted<Bit> };
  users: CompanyRecord & {
    uid: string;
    username: string;
    /** Folded, and unique across companies: a sign-in names no company. */
    username_key: string;
    email: string;
    email_key: string;
    firstname: Words;
    lastname: Words;
    password_hash: string | null;
    role_id: number;
    language_id: number;
    status: UserStatus;
    photo: string | null;
    theme: Defaulted<'auto' | 'dark' | 'light'>;
    page_size: Defaulted<number>;
    top_bar: Defaulted<Bit>;
    side_bar: Defaulted<Bit>;
  };
  /** A sign-in or an API token. `lasting` is the sample company's, which never lapses. */
  sessions: CompanyRecord & {
    user_id: number;
    kind: 'brief' | 'remembered' | 'lasting' | 'api';
    name: Words;
    renewed: number;
  };
  files: CompanyRecord & {
    name: string;
    original_name: string;
    type: string;
    size: number;
    user_id: number;
    /** When it came, or was first found unused. Attaching it clears this. */
    unused_since: number | null;
  };
}

export interface PeopleParts {
  role_permissions: Part & { role_id: number; permission_id: number };
  role_api_permissions: Part & { role_id: number; permission_id: number };
  file_contents: Part & { file_id: number; bytes: Buffer };
  /** `changes` is JSON: for each column, its old and its new value. */
  audit_log: Part & {
    at: number;
    username: string;
    action: 'create' | 'update' | 'delete';
    table_name: string;
    record_id: number;
    label: string;
    changes: string;
    search: Words;
  };
}

/** Read before a company is known. */
export interface SignInTables {
  installation: { id: number; signing_key: string; api_digest: string };
  tokens: { hash: string; session_id: number; expires: number | null };
  sign_in_failures: { username_key: string; failures: number; latest: number };
}

export const peopleRules: RulesOf<PeopleRecords> = {
  languages: {
    noun: nounText.language,
    label: ['name'],
    searched: ['code'],
    names: ['code', 'name'],
    shared: true,
    // No secret, but too long for a line of the audit log.
    secrets: ['labels'],
  },
  permissions: {
    noun: nounText.permission,
    label: ['name'],
    searched: ['route', 'description'],
    names: ['route', 'name'],
    hasUid: true,
    shared: true,
  },
  api_permissions: {
    noun: nounText.apiPermission,
    label: ['name'],
    searched: ['method', 'route', 'description'],
    names: ['name', 'route'],
    hasUid: true,
    shared: true,
  },
  companies: { noun: nounText.company, label: ['name'], searched: ['email', 'domain'], names: ['name'], shared: true },
  roles: {
    noun: nounText.role,
    label: ['name'],
    searched: ['description'],
    names: ['name', 'description'],
    hasUid: true,
  },
  users: {
    noun: nounText.user,
    label: ['firstname', 'lastname'],
    searched: ['username', 'email'],
    names: ['username', 'email'],
    hasUid: true,
    secrets: ['password_hash'],
  },
  sessions: { noun: nounText.token, label: ['name'], names: ['name'] },
  files: { noun: nounText.file, label: ['original_name'] },
};

export const peopleUses: readonly Use[] = [
  ['users', 'role_id', 'roles', nounText.users],
  ['users', 'language_id', 'languages', nounText.users],
];
