import { invitationText } from '../../../src/i18n/admin/invitations.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import type { ListContext, Override } from '../../shell/route.ts';

function keys({ app }: ListContext): Binding[] {
  const run = async (): Promise<void> => (await app.keyQueue.hold(import('./invite.ts'))).inviteHeld(app);
  return [{ keys: ['i'], label: invitationText.summary, brief: invitationText.invite, needs: 'users.invite', run }];
}

export const overrides: readonly Override[] = [{ noun: 'user', keys }];
