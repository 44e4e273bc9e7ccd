import type { ReactNode } from 'react';
import { isProblem } from '../../../src/domain/problem.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { signInText } from '../../../src/i18n/people/sign-in.ts';
import { verbatim } from '../../../src/i18n/text.ts';
import type { Field, Values } from '../../../src/resources/core/field.ts';
import { withProgress } from '../../kit/dialogs.tsx';
import { describeFailure } from '../../kit/failure-text.ts';
import { Form } from '../../kit/form/form.tsx';
import type { FormModel } from '../../kit/form/form-model.ts';
import { type App, useApp } from '../../shell/app.ts';
import type { ScreenProps } from '../../shell/route.ts';
import { Card } from './card.tsx';
import { maySendPassword } from './may-send-password.ts';

const FORGOT_ROUTE = '/forget-password';

export const passwordField: Field = { name: 'password', label: commonText.password, kind: 'password', required: true };

const credentialFields: readonly Field[] = [
  { name: 'username', label: commonText.username, kind: 'text', required: true },
  passwordField,
  { name: 'remember', label: signInText.remember, kind: 'switch', hint: signInText.rememberHint },
];

const serverField: Field = {
  name: 'url',
  label: signInText.server,
  kind: 'text',
  required: true,
  hint: signInText.serverHint,
};

async function signIn(app: App, body: Values, form: FormModel): Promise<void> {
  const { history } = app;
  const typedUrl = typeof body.url === 'string' ? body.url.trim() : undefined;
  const url = typedUrl === app.workspace.url ? undefined : typedUrl;
  // Another server is tried on a workspace of its own, so that a wrong address leaves this one as it was.
  const workspace = url ? app.workspace.withProfile(app.workspace.profile) : app.workspace;
  if (!(await maySendPassword(app, typedUrl))) return;
  const credentials = {
    username: String(body.username),
    password: String(body.password),
    remember: body.remember === true,
  };
  try {
    await withProgress(app, () => workspace.signIn({ ...credentials, url }));
  } catch (error) {
    if (url) await workspace.close();
    if (!isProblem(error) || error.status !== 401) throw error;
    const { headline, detail } = describeFailure(error, app.t);
    form.change({}, { password: '' });
    await form.focusOn('password');
    return app.toast(verbatim(`${headline} ${detail}`), 'danger');
  }
  app.currentToast.set(undefined);
  await app.reloadSession(workspace);
  if (url) await app.workspace.close();
  if (history.current.get().path === '/login') history.restart('/');
}

/** With `asksServer`, for a profile that has none yet. */
export function LoginForm({ asksServer = false, username }: { asksServer?: boolean; username?: string }): ReactNode {
  const app = useApp();
  const { url } = app.workspace;
  const forgot = { keys: ['ctrl+f'], label: signInText.forgot, run: () => app.navigate(FORGOT_ROUTE) };
  return (
    <Form
      fields={asksServer ? [serverField, ...credentialFields] : [...credentialFields, ...(url ? [serverField] : [])]}
      initial={{ url, username }}
      startsOn={() => (username ? 'password' : undefined)}
      submitLabel={signInText.signIn}
      submitsFrom="password"
      asksBeforeLeaving={false}
      keys={() => (!asksServer && app.canOpen(FORGOT_ROUTE) ? [forgot] : [])}
      submit={(body, form) => signIn(app, body, form)}
    />
  );
}

export function Login({ query }: ScreenProps): ReactNode {
  return (
    <Card title={signInText.welcomeBack} intro={signInText.signInToContinue}>
      <LoginForm username={query.username} />
    </Card>
  );
}
