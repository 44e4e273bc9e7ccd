import { nounText } from '../../../i18n/core/nouns.ts';
import { byUser, type CompanyRecord, type Records, type Words } from '../../db/columns.ts';

export const mail_settings: Records<
  CompanyRecord & {
    /** Without its password. */
    url: Words;
    password: Words;
    sender: Words;
    server_url: Words;
    /** Where access tokens come from. With one, the mail server is given a token and no password. */
    token_url: Words;
    client_id: Words;
    client_secret: Words;
    refresh_token: Words;
    scope: Words;
  }
> = {
  noun: nounText.mailSettings,
  label: ['url'],
  secrets: ['password', 'client_secret', 'refresh_token'],
  checked: false,
  disposable: true,
};

/** A user's word for a value that someone else chose. `entry` is that choice's line in the audit log, or 0. */
export const mail_vouchers: Records<CompanyRecord & { name: string; entry: number; user_id: number }> = {
  noun: nounText.mailVoucher,
  label: ['name'],
  references: { user_id: byUser },
  checked: false,
  disposable: true,
};
