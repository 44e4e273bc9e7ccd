import type { Wording } from '../../../templates/mail/fill.ts';
import type { Download } from '../../api/core/shapes.ts';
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
  readonly alsoTo?: readonly string[];
  readonly cc?: readonly string[];
  readonly language: string;
  readonly values: K extends MailKind ? Readonly<Record<Exclude<Token<K>, CompanyToken>, string>> : never;
  /** Drawing is slow, so it waits until the transaction is over. */
  readonly attachments: readonly (Drawing | Download)[];
  readonly warnings?: readonly Text[];
  readonly vetted?: Vetted;
}

/** A mail that has lost its point while it waited. */
export interface Obsolete {
  readonly obsolete: Text;
}

/**
 * What became of a mail. `failed` is told once, however many attempts fail. `unconfirmed`: it may have been delivered.
 * `left-unconfirmed`: a person then chose not to send it again.
 */
export type Fate = 'sent' | 'failed' | 'unconfirmed' | 'left-unconfirmed';

/** What a feature brings for a kind of mail, so that the queue need not know what its mail is about. */
export interface LetterKind<K extends MailKind> {
  compose(context: Context, mail: Row<'mails'>): Promise<Letter<K> | Obsolete>;
  /** Its first attachment is kept as it left, for the `export` of a `printable` that is `mailedAs` this kind. */
  readonly keepsCopy?: true;
  /** In the transaction that marks the mail. */
  record?(context: Context, mail: Row<'mails'>, fate: Fate): Promise<void>;
}

export type Letters = { readonly [K in MailKind]: () => Promise<LetterKind<K>> };
