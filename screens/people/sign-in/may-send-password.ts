import { plainHttpWarning } from '../../../src/client/plain-http.ts';
import { signInText } from '../../../src/i18n/people/sign-in.ts';
import { confirm } from '../../kit/dialogs.tsx';
import type { App } from '../../shell/app.ts';

/** Asks first when the password would cross a network unencrypted. */
export async function maySendPassword(app: App, url = app.workspace.url): Promise<boolean> {
  const message = plainHttpWarning(url);
  return !message || confirm(app, { message, yes: signInText.sendAnyway, destructive: true });
}
