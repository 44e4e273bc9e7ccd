import type { ReactNode } from 'react';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { invalidField } from '../../../src/domain/problem.ts';
import { recoveryScreenText } from '../../../src/i18n/admin/recovery-screens.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { signInText } from '../../../src/i18n/people/sign-in.ts';
import type { Text } from '../../../src/i18n/text.ts';
import type { Field, Values } from '../../../src/resources/core/field.ts';
import { showSuccess, withProgress } from '../../kit/dialogs.tsx';
import { Form } from '../../kit/form/form.tsx';
import { Card } from '../../people/sign-in/card.tsx';
import { maySendPassword } from '../../people/sign-in/may-send-password.ts';
import { useApp } from '../../shell/app.ts';
import type { ScreenProps } from '../../shell/route.ts';

const fields: readonly Field[] = [
  { name: 'password', label: commonText.password, kind: 'password', required: true, hint: signInText.passwordHint },
  { name: 'repeated', label: signInText.repeatPassword, kind: 'password', required: true },
];

interface ChoosePasswordProps {
  readonly title: Text;
  readonly intro: Text;
  save(password: string): Promise<{ username: string }>;
  done(values: { username: string }): Text;
}

function ChoosePassword({ title, intro, save, done }: ChoosePasswordProps): ReactNode {
  const app = useApp();

  async function submit({ password, repeated }: Values): Promise<void> {
    if (password !== repeated) throw invalidField('repeated', signInText.passwordsDiffer);
    if (!(await maySendPassword(app))) return;
    const { username } = await withProgress(app, () => save(String(password)));
    await showSuccess(app, done({ username }));
    // The new password has ended this profile's sign-in, if it was that user's.
    await app.reloadSession();
    app.history.restart(`/login?username=${encodeURIComponent(username)}`);
  }
  return (
    <Card title={title} intro={intro}>
      <Form fields={fields} submitLabel={title} submitsFrom="repeated" asksBeforeLeaving={false} submit={submit} />
    </Card>
  );
}

export function ResetPassword({ params: { email = '', token = '' } }: ScreenProps): ReactNode {
  const { client } = useApp();
  return (
    <ChoosePassword
      title={recoveryScreenText.reset}
      intro={recoveryScreenText.resetIntro({ email: oneLine(email) })}
      save={(password) => client.call('recovery.resetPassword', { email, token, password })}
      done={recoveryScreenText.wasReset}
    />
  );
}

export function Activation({ params: { email = '', token = '' } }: ScreenProps): ReactNode {
  const { client } = useApp();
  return (
    <ChoosePassword
      title={recoveryScreenText.activate}
      intro={recoveryScreenText.activateIntro({ email: oneLine(email) })}
      save={(password) => client.call('recovery.activate', { email, code: token, password })}
      done={recoveryScreenText.activated}
    />
  );
}
