import type { Wording } from '../../../templates/mail/fill.ts';
import type { CompanyToken, MailKind, Token } from '../../domain/mail/mail-kinds.ts';
import type { Text } from '../../i18n/text.ts';
import type { Drawing } from '../files/render.ts';
import type { Row } from '../tables.ts';
import type { Context } from './context.ts';

/** What stands in for the company's template and details, where not all of them may reach the reader. */
export interface Vetted {
  readonly wording: Wording;
  readonly company: Readonly<Record<CompanyToken, string>>;
}

/** What one mail says, read from the books as they are when it leaves. */
export interface Letter<K extends MailKind = MailKind> {
  readonly address: string;
  readonly language: string;
  readonly values: K extends MailKind ? Readonly<Record<Exclude<Token<K>, CompanyToken>, string>> : never;
  /** Drawing is slow, so it waits until the transaction is over. */
  readonly attachments: readonly Drawing[];
  readonly vetted?: Vetted;
}

/** A mail that has lost its point while it waited. */
export interface Obsolete {
  readonly obsolete: Text;
}

export type Composer<K extends MailKind> = (context: Context, mail: Row<'mails'>) => Promise<Letter<K> | Obsolete>;

export function companyValues({ company }: Context): Record<CompanyToken, string> {
  return { company: company.name, companyEmail: company.email, companyPhone: company.phone };
}
