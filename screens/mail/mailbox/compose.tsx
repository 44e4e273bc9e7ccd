import { type ReactNode, useState } from 'react';
import type { Message } from '../../../src/api/areas/mail/messages.ts';
import { fileText } from '../../../src/i18n/console/files.ts';
import { mailboxText } from '../../../src/i18n/mail/mailbox.ts';
import type { Values } from '../../../src/resources/core/field.ts';
import { messageFields, replyTo } from '../../../src/resources/mail/messages.ts';
import { confirmDiscard } from '../../kit/dialogs.tsx';
import { attachmentKeys, filesAt } from '../../kit/form/attachments.ts';
import { FormView, prepareForm } from '../../kit/form/form.tsx';
import { FormModel } from '../../kit/form/form-model.ts';
import type { Slot } from '../../kit/form/slots.ts';
import { textArea } from '../../kit/form/text-area.ts';
import { Region, useRegion } from '../../kit/region.tsx';
import { Loaded } from '../../kit/states.tsx';
import { useLoad } from '../../kit/use-load.ts';
import { type App, useApp } from '../../shell/app.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import type { ScreenProps } from '../../shell/route.ts';
import { useStore } from '../../shell/store.ts';
import { useTitle } from '../../shell/use-screen.ts';
import { Preview } from './preview.tsx';
import { INBOX } from './routes.ts';

/** The recipient, the subject, the attachments, the button with its gap, and the hint. */
const OTHER_ROWS = 6;
const MIN_EDITOR_HEIGHT = 4;

interface Draft {
  readonly form: FormModel;
  /** The message that it answers. */
  readonly original: Message | undefined;
}

async function startDraft(app: App, { reply, to }: ScreenProps['query']): Promise<Draft> {
  const original = reply ? await app.client.call('messages.get', { uid: reply }) : undefined;
  const initial = original ? replyTo(original) : to ? { to } : {};
  const form = new FormModel(app, await prepareForm(app, { fields: messageFields, initial }));
  if (original) await form.focusOn('content');
  return { form, original };
}

async function send(app: App, body: Values, form: FormModel): Promise<void> {
  const { receiverName } = (await app.client.invoke('messages.send', body)) as Message;
  form.markSaved();
  app.unsaved.clear();
  await app.navigate(INBOX, { replace: true });
  app.refresh();
  app.toast(mailboxText.sent({ name: receiverName }));
}

function Editor({ form, onDiscard }: { form: FormModel; onDiscard(): void }): ReactNode {
  const app = useApp();
  const { width, height } = useRegion();
  const { errors } = useStore(form.state);
  const slotNamed = (name: string): Slot => form.slots.find(({ path }) => path === name) as Slot;
  const files = slotNamed('attachments');
  const moreRows = Object.keys(errors).length + Math.max(filesAt(form, files).length - 1, 0);
  const size = { width, height: Math.max(height - OTHER_ROWS - moreRows, MIN_EDITOR_HEIGHT) };

  async function discard(): Promise<void> {
    if (!form.isChanged || (await confirmDiscard(app))) onDiscard();
  }
  const keys: Binding[] = [
    { keys: ['ctrl+t'], label: fileText.attach, run: (key) => attachmentKeys(app, form, files)[0]?.run(key) },
    { keys: ['ctrl+d'], label: mailboxText.discard, run: discard },
  ];
  return (
    <FormView
      form={form}
      endpoint="messages.send"
      submitLabel={mailboxText.send}
      submit={(body) => send(app, body, form)}
      widget={textArea(app, form, slotNamed('content'), size)}
      keys={() => keys}
    />
  );
}

/** `?reply=` names the message to answer, and `?to=` a recipient. */
export function Compose({ query }: ScreenProps): ReactNode {
  const app = useApp();
  const { height } = useRegion();
  const [discards, setDiscards] = useState(0);
  const draft = useLoad(() => startDraft(app, discards === 0 ? query : {}), discards, { once: true });
  useTitle(draft.data?.original ? mailboxText.reply : mailboxText.newMessage);
  const quotedHeight = draft.data?.original ? Math.floor(height / 3) : 0;
  return (
    <Loaded from={draft}>
      {({ form, original }) => (
        <>
          <Region height={height - quotedHeight}>
            <Editor form={form} onDiscard={() => setDiscards(discards + 1)} />
          </Region>
          {original && (
            <Region height={quotedHeight}>
              <Preview message={original} />
            </Region>
          )}
        </>
      )}
    </Loaded>
  );
}
