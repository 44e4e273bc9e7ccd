import type { LinkPurpose } from '../../../domain/mail/mail-kinds.ts';
import { goesWith, type Part, type Parts } from '../../db/columns.ts';

/** `replaces` is a digest of the password that the user had, so any change of password ends the link. */
export const password_links: Parts<
  Part & { user_id: number; purpose: LinkPurpose; hash: string; replaces: string; expires: number }
> = {
  references: { user_id: goesWith('users') },
  unlogged: true,
};
