import { type ReactNode, useEffect } from 'react';
import type { Message } from '../../../src/api/areas/mail/messages.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { fileText } from '../../../src/i18n/console/files.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { mailboxText } from '../../../src/i18n/mail/mailbox.ts';
import { headersOf } from '../../../src/resources/mail/messages.ts';
import { choose } from '../../kit/dialogs.tsx';
import { offerAttachment } from '../../kit/files.ts';
import { Panel } from '../../kit/panel.tsx';
import { useRegion } from '../../kit/region.tsx';
import { Loaded } from '../../kit/states.tsx';
import { fit, widthOf, wrap } from '../../kit/text-layout.ts';
import { useLoad } from '../../kit/use-load.ts';
import { type App, useApp } from '../../shell/app.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import type { ScreenProps } from '../../shell/route.ts';
import { useTitle } from '../../shell/use-screen.ts';
import { messageKeys, replyKey } from './message-keys.ts';
import { INBOX } from './routes.ts';
import { loadMarkdown, useMarkdown } from './use-markdown.ts';

const MAX_TEXT_WIDTH = 100;

async function openMessage(app: App, uid: string): Promise<Message> {
  const [message] = await Promise.all([app.client.call('messages.get', { uid }), loadMarkdown()]);
  if (message.readStatus === 1) return message;
  await app.client.call('messages.mark', { state: 'read', items: [uid] });
  return { ...message, readStatus: 1 };
}

async function openAttachment(app: App, { attachments }: Message): Promise<void> {
  const items = attachments.map(({ name, originalName }) => ({ label: originalName, value: name }));
  const name = items.length > 1 ? await choose(app, fileText.which, items) : items[0]?.value;
  if (name) await offerAttachment(app, name);
}

function drawHead(app: App, message: Message, width: number): string[] {
  const { t, theme } = app;
  const headers = headersOf(message, app);
  const nameWidth = Math.max(...headers.map(([name]) => widthOf(t(name)))) + 2;
  const star = message.important === 1 ? '★ ' : '';
  return [
    ...wrap(star + oneLine(message.subject), width).map(theme.strong),
    ...headers.flatMap(([name, value]) =>
      wrap(value, width - nameWidth).map((line, row) => {
        const shown = name === mailboxText.label ? theme.color(message.label?.color ?? '', line) : line;
        return theme.muted(fit(row === 0 ? t(name) : '', nameWidth)) + shown;
      }),
    ),
    theme.muted('─'.repeat(width)),
  ];
}

function MessageView({ message }: { message: Message }): ReactNode {
  const app = useApp();
  const width = Math.min(useRegion().width - 4, MAX_TEXT_WIDTH);
  const body = useMarkdown(message.content, width);
  useTitle(message.subject);
  // The top bar counts the unread messages, and there may be one fewer.
  useEffect(() => app.refresh(), [app]);
  useKeys([
    replyKey(app, message),
    {
      keys: ['o'],
      label: commonText.attachments,
      unavailable: message.attachments.length === 0 ? fileText.noAttachment : undefined,
      run: () => openAttachment(app, message),
    },
    ...messageKeys(app, [message], () => app.navigate(INBOX, { replace: true })),
  ]);
  return <Panel lines={[...drawHead(app, message, width), ...body].map((line) => `  ${line}`)} />;
}

export function ReadMessage({ params: { uid = '' } }: ScreenProps): ReactNode {
  const app = useApp();
  // Only once: a refresh would mark as read again what the user has just marked as unread.
  const loading = useLoad(() => openMessage(app, uid), uid, { once: true });
  return <Loaded from={loading}>{(message) => <MessageView message={message} />}</Loaded>;
}
