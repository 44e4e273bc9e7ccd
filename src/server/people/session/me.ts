import type { Me } from '../../../api/areas/people/session.ts';
import type { Context } from '../../core/context.ts';
import { toOption } from '../../core/record-options.ts';
import type { Row } from '../../tables.ts';
import { presentUser } from './present-user.ts';
import { isByApiToken } from './tokens.ts';

export async function presentMe(context: Context, user: Row<'users'>): Promise<Me> {
  const { status, supplier, starts, ends, iban, bic, ...identity } = await presentUser(context, user);
  return {
    ...identity,
    company: toOption('companies', context.company),
    byApiToken: isByApiToken(context.user),
    preferences: {
      theme: user.theme,
      pageSize: user.page_size,
      topBar: user.top_bar === 1,
      sideBar: user.side_bar === 1,
      fitHeight: user.fit_height === 1,
      preview: user.preview === 1,
      mouse: user.mouse === 1,
    },
  };
}
