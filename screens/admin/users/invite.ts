import { invitationText as words } from '../../../src/i18n/admin/invitations.ts';
import { confirm, showSuccess, withProgress } from '../../kit/dialogs.tsx';
import type { App } from '../../shell/app.ts';

export async function inviteHeld(app: App): Promise<void> {
  if (!(await confirm(app, { message: words.confirm, destructive: true }))) return;
  const { invited, notices } = await withProgress(app, () => app.client.call('users.invite', {}));
  app.refresh();
  if (invited === 0) app.toast(words.none);
  else await showSuccess(app, words.done({ count: invited }), notices);
}
