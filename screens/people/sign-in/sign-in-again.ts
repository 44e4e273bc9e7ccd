import { readProfile } from '../../../src/client/profile.ts';
import { signInText } from '../../../src/i18n/people/sign-in.ts';
import { withProgress } from '../../kit/dialogs.tsx';
import { askFields } from '../../kit/form/form-dialog.tsx';
import type { App } from '../../shell/app.ts';
import { passwordField } from './login.tsx';
import { maySendPassword } from './may-send-password.ts';

/** A dialog over the screen, so that whatever was being typed is still there afterwards. */
export async function askPasswordAgain(app: App): Promise<boolean> {
  const { workspace, me } = app;
  const username = me?.username ?? '';
  const remember = readProfile(workspace.folder).token !== undefined;
  const signedIn = await askFields(app, {
    title: signInText.expired,
    intro: signInText.expiredIntro({ username }),
    fields: [passwordField],
    submitLabel: signInText.signIn,
    asksBeforeLeaving: false,
    submit: async ({ password }, form) => {
      if (!(await maySendPassword(app))) return undefined;
      form.change({}, { password: '' });
      return withProgress(app, () => workspace.signIn({ username, password: String(password), remember }));
    },
  });
  return signedIn !== undefined;
}
