import type { ReactNode } from 'react';
import { recoveryScreenText } from '../../../src/i18n/admin/recovery-screens.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { signInText } from '../../../src/i18n/people/sign-in.ts';
import { joined } from '../../../src/i18n/text.ts';
import type { Field, Values } from '../../../src/resources/core/field.ts';
import { showSuccess, withProgress } from '../../kit/dialogs.tsx';
import { Form } from '../../kit/form/form.tsx';
import type { FormModel } from '../../kit/form/form-model.ts';
import { Card } from '../../people/sign-in/card.tsx';
import { useApp } from '../../shell/app.ts';

const fields: readonly Field[] = [{ name: 'email', label: commonText.email, kind: 'text', required: true }];

export function ForgotPassword(): ReactNode {
  const app = useApp();

  async function submit(body: Values, form: FormModel): Promise<void> {
    await withProgress(app, () => app.client.invoke('recovery.forgotPassword', body));
    form.change({}, { email: '' });
    await showSuccess(app, joined([recoveryScreenText.submitted, recoveryScreenText.checkMail], '\n'));
  }
  return (
    <Card title={signInText.forgot} intro={recoveryScreenText.forgotIntro}>
      <Form
        fields={fields}
        submitLabel={recoveryScreenText.send}
        submitsFrom="email"
        asksBeforeLeaving={false}
        submit={submit}
      />
    </Card>
  );
}
