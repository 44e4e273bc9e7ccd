import type { ReactNode } from 'react';
import type { MailSettings } from '../../../src/api/areas/mail/mail-settings.ts';
import type { Output } from '../../../src/api/index.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { formText } from '../../../src/i18n/console/form.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { mailText, mailSettingsText as words } from '../../../src/i18n/mail/mail.ts';
import { trustText } from '../../../src/i18n/mail/trust.ts';
import { type Text, verbatim } from '../../../src/i18n/text.ts';
import type { Field, Values } from '../../../src/resources/core/field.ts';
import { mails } from '../../../src/resources/mail/mails.ts';
import { inform, showSuccess, withProgress } from '../../kit/dialogs.tsx';
import { askFields } from '../../kit/form/form-dialog.tsx';
import { Lines } from '../../kit/lines.tsx';
import { ResourceList } from '../../kit/list/resource-list.tsx';
import { Region, useRegion } from '../../kit/region.tsx';
import { Loaded } from '../../kit/states.tsx';
import { fit, widthOf } from '../../kit/text-layout.ts';
import { useLoad } from '../../kit/use-load.ts';
import { type App, useApp } from '../../shell/app.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import type { ScreenProps } from '../../shell/route.ts';
import { vouchForValue } from './vouch.ts';

const withOAuth = ({ token_url }: Values): boolean => Boolean(token_url);

const settingsFields: readonly Field[] = [
  { name: 'url', label: words.url, kind: 'text', hint: words.urlHint },
  {
    name: 'password',
    label: commonText.password,
    kind: 'password',
    hint: words.passwordHint,
    visible: (values) => !withOAuth(values),
  },
  { name: 'from', label: words.from, kind: 'text', hint: words.fromHint },
  { name: 'server_url', label: words.serverUrl, kind: 'text', hint: words.serverUrlHint },
  { name: 'token_url', label: words.tokenUrl, kind: 'text', hint: words.tokenUrlHint },
  { name: 'client_id', label: words.clientId, kind: 'text', visible: withOAuth },
  { name: 'client_secret', label: words.clientSecret, kind: 'password', hint: words.passwordHint, visible: withOAuth },
  {
    name: 'refresh_token',
    label: words.refreshToken,
    kind: 'password',
    hint: words.refreshTokenHint,
    visible: withOAuth,
  },
  { name: 'scope', label: words.scope, kind: 'text', visible: withOAuth },
];

async function editSettings(app: App, settings: MailSettings): Promise<void> {
  const saved = await askFields(app, {
    title: words.edit,
    fields: settingsFields,
    initial: settings,
    isUpdate: true,
    endpoint: 'mailSettings.update',
    scope: { version: settings.version },
    submit: (body) => app.client.invoke('mailSettings.update', body) as Promise<MailSettings>,
  });
  if (!saved) return;
  app.refresh();
  if (saved.notices) await showSuccess(app, formText.saved, saved.notices);
  else app.toast(formText.saved);
}

async function sendTest(app: App): Promise<void> {
  const send = ({ to }: Values): Promise<Output<'mailSettings.test'>> =>
    withProgress(app, () => app.client.call('mailSettings.test', { to: String(to) }));
  const sent = await askFields(app, {
    title: words.test,
    fields: [{ name: 'to', label: mailText.recipient, kind: 'text', required: true }],
    initial: { to: app.me?.email },
    submitLabel: words.test,
    asksBeforeLeaving: false,
    submit: send,
  });
  if (sent) app.toast(words.tested({ to: sent.to }));
}

async function retryAll(app: App): Promise<void> {
  const retrying = withProgress(app, () => app.client.call('mails.retryAll', {}));
  const { sent, notices } = await retrying.finally(() => app.refresh());
  if (notices && sent === 0)
    await inform(
      app,
      mailText.retryAll,
      notices.map(({ message }) => verbatim(message)),
    );
  else if (notices) await showSuccess(app, mailText.delivered({ count: sent }), notices);
  else app.toast(sent === 0 ? mailText.nothingQueued : mailText.delivered({ count: sent }));
}

function settingsLines({ t, theme }: App, settings: MailSettings): string[] {
  const signIn = settings.token_url ? words.withOAuth : settings.has_password && words.withPassword;
  const saved = `${oneLine(settings.url)} ${signIn ? theme.muted(t(signIn)) : ''}`;
  const server = settings.url ? saved : theme.warning(t(words.notSetUp));
  const facts: (readonly [Text, string])[] = [
    [words.url, settings.overridden ? 'COMPTOIR_MAIL_URL' : server],
    [words.from, oneLine(settings.from) || theme.muted(t(words.companyAddress))],
    [words.serverUrl, oneLine(settings.server_url) || theme.muted('–')],
  ];
  const isWithheld = settings.notices?.some(({ code }) => code === 'links-withheld');
  const warning = isWithheld ? [`  ${theme.warning(t(trustText.withheldHere))}`] : [];
  const width = Math.max(...facts.map(([label]) => widthOf(t(label))));
  return [...facts.map(([label, value]) => `  ${theme.muted(fit(t(label), width))}  ${value}`), ...warning, ''];
}

/** After the list, so that these keys lead the footer. */
function ScreenKeys({ settings }: { settings: MailSettings }): ReactNode {
  const app = useApp();
  useKeys([
    { keys: ['e'], label: words.edit, run: () => editSettings(app, settings) },
    { keys: ['t'], label: words.test, run: () => sendTest(app) },
    { keys: ['R'], label: mailText.retryAll, run: () => retryAll(app) },
    { keys: ['a'], label: trustText.vouch, needs: 'mailSettings.vouch', run: () => vouchForValue(app) },
  ]);
  return null;
}

/** How mail leaves, over what has left and what is waiting. */
export function OutgoingMail({ query }: ScreenProps): ReactNode {
  const app = useApp();
  const { height } = useRegion();
  const loading = useLoad(() => app.client.call('mailSettings.get', {}));
  return (
    <Loaded from={loading}>
      {(settings) => {
        const head = settingsLines(app, settings);
        return (
          <>
            <Lines lines={head} />
            <Region height={height - head.length}>
              <ResourceList resource={mails} preset={query} />
            </Region>
            <ScreenKeys settings={settings} />
          </>
        );
      }}
    </Loaded>
  );
}
