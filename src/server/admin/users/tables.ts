import type { Day } from '../../../domain/calendar.ts';
import type { UserStatus } from '../../../domain/statuses.ts';
import { invitationText } from '../../../i18n/admin/invitations.ts';
import { preferenceText } from '../../../i18n/console/preferences.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import { employmentText } from '../../../i18n/work/absences.ts';
import { type Bit, type CompanyRecord, type Defaulted, keeps, type Records, type Words } from '../../db/columns.ts';

export const users: Records<
  CompanyRecord & {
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
    fit_height: Defaulted<Bit>;
    preview: Defaulted<Bit>;
    mouse: Defaulted<Bit>;
    /** Imported, and not yet told. */
    invitation_held: Defaulted<Bit>;
    /** A freelancer's. */
    supplier_id: number | null;
    starts_on: Day | null;
    ends_on: Day | null;
    iban: Words;
    bic: Words;
  }
> = {
  noun: nounText.user,
  plural: nounText.users,
  label: ['firstname', 'lastname'],
  searched: ['username', 'email'],
  names: ['username', 'email'],
  hasUid: true,
  secrets: ['password_hash'],
  references: { role_id: keeps('roles'), language_id: keeps('languages'), supplier_id: keeps('contacts') },
  files: { photo: 'colleagues' },
  labels: {
    invitation_held: invitationText.held,
    fit_height: preferenceText.fitHeight,
    preview: preferenceText.preview,
    mouse: preferenceText.mouse,
    starts_on: employmentText.starts,
    ends_on: employmentText.ends,
  },
  checked: ['role_id', 'language_id', 'supplier_id', 'starts_on', 'ends_on', 'iban', 'bic'],
  // A company starts with its admin.
  disposable: 1,
};
