import { type ReactNode, useState } from 'react';
import { roleTitle } from '../../../src/api/role-title.ts';
import { readProfile } from '../../../src/client/profile.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { invalidField } from '../../../src/domain/problem.ts';
import { fileText } from '../../../src/i18n/console/files.ts';
import { formText } from '../../../src/i18n/console/form.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { profileText } from '../../../src/i18n/people/people.ts';
import { identityFields, initialsOf, languageField, photoField } from '../../../src/resources/admin/users.ts';
import type { Field, Values } from '../../../src/resources/core/field.ts';
import { showSuccess, withProgress } from '../../kit/dialogs.tsx';
import { offerAttachment } from '../../kit/files.ts';
import { Form } from '../../kit/form/form.tsx';
import type { FormModel } from '../../kit/form/form-model.ts';
import { saveRecord } from '../../kit/form/save-record.ts';
import { Lines } from '../../kit/lines.tsx';
import { Region, useRegion } from '../../kit/region.tsx';
import { Loaded } from '../../kit/states.tsx';
import { useLoad } from '../../kit/use-load.ts';
import { type App, useApp } from '../../shell/app.ts';

const HEADER_ROWS = 3;

const fields: readonly Field[] = [
  ...identityFields,
  languageField,
  photoField,
  { name: 'password', label: commonText.password, kind: 'password', hint: profileText.passwordHint },
  { name: 'again', label: profileText.passwordAgain, kind: 'password', visible: (values) => Boolean(values.password) },
];

const fieldsByApiToken: readonly Field[] = [
  ...fields,
  {
    name: 'currentPassword',
    label: profileText.currentPassword,
    kind: 'password',
    hint: profileText.currentPasswordHint,
    visible: (values) => Boolean(values.password),
  },
];

/** A new password ends this sign-in too, so the console takes another, kept on disk if the last one was. */
function signInAgain(app: App, username: string, password: string): Promise<unknown> {
  const { workspace } = app;
  const remember = readProfile(workspace.folder).token !== undefined;
  return withProgress(app, () => workspace.signIn({ username, password, remember }));
}

export function Profile(): ReactNode {
  const app = useApp();
  const { theme } = app;
  const { height } = useRegion();
  const [round, setRound] = useState(0);
  const reload = (): void => setRound(round + 1);
  const loading = useLoad(() => app.client.call('session.me', {}), round, { once: true });

  async function submit({ again, ...body }: Values, form: FormModel): Promise<void> {
    const { password } = body;
    if (password && again !== password) throw invalidField('again', profileText.passwordsDiffer);
    const saved = await saveRecord(app, 'session.updateMe', body, reload);
    if (!saved) return;
    form.markSaved();
    if (password) await signInAgain(app, String(saved.username), String(password));
    await app.reloadSession();
    await showSuccess(app, formText.saved, saved.notices);
    reload();
  }
  return (
    <Loaded from={loading}>
      {(me) => {
        const about = oneLine(`${app.t(roleTitle(me.role.label))} · ${me.company.label}`);
        const header = `  ${theme.selected(` ${initialsOf(me)} `)}  ${theme.strong(oneLine(me.fullname))}  ${theme.muted(about)}`;
        const unavailable = me.photo ? undefined : fileText.noAttachment;
        const openPhoto = () => me.photo && offerAttachment(app, me.photo);
        return (
          <>
            <Lines lines={['', header, '']} />
            <Region height={height - HEADER_ROWS}>
              <Form
                key={me.version}
                fields={me.byApiToken ? fieldsByApiToken : fields}
                initial={me}
                isUpdate
                scope={{ version: me.version }}
                submit={submit}
                keys={() => [{ keys: ['ctrl+p'], label: profileText.openPhoto, unavailable, run: openPhoto }]}
              />
            </Region>
          </>
        );
      }}
    </Loaded>
  );
}
