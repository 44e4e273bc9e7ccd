import type { ReactNode } from 'react';
import type { Message } from '../../../src/api/areas/mail/messages.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { Lines } from '../../kit/lines.tsx';
import { useRegion } from '../../kit/region.tsx';
import { spread } from '../../kit/text-layout.ts';
import { useApp } from '../../shell/app.ts';
import { useMarkdown } from './use-markdown.ts';

/** The start of a message, in whatever room is left. Seeing it here does not mark it as read. */
export function Preview({ message }: { message: Message }): ReactNode {
  const { theme } = useApp();
  const { width, height } = useRegion();
  const body = useMarkdown(message.content, width - 2);
  const files = message.attachments.map(({ originalName }) => theme.accent(`+ ${oneLine(originalName)}`));
  const { subject, label } = message;
  const badge = label ? theme.color(label.color, `■ ${oneLine(label.name)}`) : '';
  const title = spread(theme.strong(oneLine(subject)), badge, width - 2);
  const lines = [theme.muted('─'.repeat(width - 2)), title, ...files, '', ...body];
  const shown = lines.length > height ? [...lines.slice(0, height - 1), theme.muted('…')] : lines;
  return <Lines lines={shown.map((line) => `  ${line}`)} />;
}
