import type { ReactNode } from 'react';
import type { Notice } from '../../src/api/core/shapes.ts';
import { printable } from '../../src/domain/plain-text.ts';
import { consoleText } from '../../src/i18n/console/shell.ts';
import { commonText } from '../../src/i18n/core/common.ts';
import type { Text } from '../../src/i18n/text.ts';
import type { Tone } from '../../src/resources/core/cell.ts';
import type { App } from '../shell/app.ts';
import type { Close } from '../shell/dialog-stack.ts';
import { useKeys } from '../shell/keys/use-keys.ts';
import { Dialog } from './dialog.tsx';
import { describeFailure } from './failure-text.ts';
import { Panel } from './panel.tsx';
import { Question, type QuestionOptions } from './question.tsx';
import { Select, type SelectItem } from './select.tsx';
import { showToCopy } from './show-to-copy.ts';
import { Busy, SPINNER_DELAY_MS } from './states.tsx';
import { widthOf } from './text-layout.ts';

const ok = [{ label: consoleText.ok, value: true }];

/** Answers the value of the button that was pressed, or undefined on Esc. */
export function ask<T>(app: App, question: QuestionOptions<T>): Promise<T | undefined> {
  return app.dialogs.open<T>((close) => <Question {...question} close={close} />);
}

interface Confirmation {
  readonly title?: Text;
  readonly message: Text;
  readonly yes?: Text;
  /** It then starts on No. */
  readonly destructive?: boolean | undefined;
  readonly startsOnNo?: boolean | undefined;
}

export function yesOrNo(app: App, yes = commonText.yes): QuestionOptions<boolean>['buttons'] {
  return [
    { label: yes, value: true, keys: app.workspace.language === 'fr' ? ['o', 'y', 'ctrl+y'] : ['y', 'ctrl+y'] },
    { label: commonText.no, value: false, keys: ['n'] },
  ];
}

export async function confirm(app: App, confirmation: Confirmation): Promise<boolean> {
  const { title, message, yes, destructive, startsOnNo } = confirmation;
  const answer = await ask(app, {
    title: title ?? consoleText.confirmation,
    tone: destructive ? 'danger' : undefined,
    paragraphs: [printable(app.t(message))],
    buttons: yesOrNo(app, yes),
    initialIndex: destructive || startsOnNo ? 1 : 0,
  });
  return answer === true;
}

export function confirmDiscard(app: App): Promise<boolean> {
  return confirm(app, { message: consoleText.discardChanges, yes: consoleText.discard, destructive: true });
}

export async function inform(app: App, title: Text, messages: readonly Text[], tone?: Tone): Promise<void> {
  await ask(app, { title, tone, paragraphs: messages.map((message) => printable(app.t(message))), buttons: ok });
}

export function noticeLines({ theme }: App, notices: readonly Notice[] = []): string[] {
  return notices.map(({ message }) => theme.warning(`! ${printable(message)}`));
}

/** "Success!", with the warnings that the answer carried. */
export async function showSuccess(app: App, message: Text, notices?: readonly Notice[]): Promise<void> {
  const paragraphs = [printable(app.t(message)), ...noticeLines(app, notices)];
  const links = notices?.flatMap(({ code, message }) => (code === 'password-link' ? message : [])) ?? [];
  const buttons = links.length > 0 ? [{ label: consoleText.showToCopy, value: false }, ...ok] : ok;
  const isRead = await ask(app, { title: consoleText.success, tone: 'success', paragraphs, buttons });
  if (isRead === false) await showToCopy(app, links.join('\n\n'));
}

export async function showFailure(app: App, error: unknown): Promise<void> {
  const { headline, detail } = describeFailure(error, app.t);
  const paragraphs = [app.theme.strong(headline), ...(detail ? [detail] : [])];
  await ask(app, { title: consoleText.error, tone: 'danger', paragraphs, buttons: ok });
}

function Reading({ title, lines, close }: { title: Text; lines: readonly string[]; close(): void }): ReactNode {
  useKeys([{ keys: ['enter', '?', 'f1'], label: consoleText.close, hint: false, run: close }]);
  return (
    <Dialog title={title} width={Math.max(40, ...lines.map(widthOf))} height={lines.length} onCancel={close}>
      <Panel lines={lines} />
    </Dialog>
  );
}

/** Styled lines to read and scroll. */
export async function showLines(app: App, title: Text, lines: readonly string[]): Promise<void> {
  await app.dialogs.open((close) => <Reading title={title} lines={lines} close={() => close()} />);
}

export function choose<T>(
  app: App,
  title: Text,
  items: readonly SelectItem<T>[],
  current?: T,
  isNumbered = false,
): Promise<T | undefined> {
  const width = Math.max(
    30,
    widthOf(app.t(title)) + 2,
    ...items.map(({ label }) => widthOf(label) + (isNumbered ? 4 : 2)),
  );
  return app.dialogs.open<T>((close) => (
    <Dialog title={title} width={width} height={items.length} onCancel={() => close()}>
      <Select
        items={items}
        initialIndex={items.findIndex(({ value }) => value === current)}
        isNumbered={isNumbered}
        onSelect={close}
      />
    </Dialog>
  ));
}

/** No key acts until `work` ends, so it must open no dialog. If it is slow, "In progress…" shows. */
export async function withProgress<T>(app: App, work: () => Promise<T>, message = consoleText.working): Promise<T> {
  let dismiss: Close<never> | undefined;
  const place = app.dialogs.reserve();
  const timer = setTimeout(() => {
    void app.dialogs.open<never>((close) => {
      dismiss = close;
      return (
        <Dialog title={consoleText.inProgress} width={48} height={1}>
          <Busy message={message} />
        </Dialog>
      );
    }, place);
  }, SPINNER_DELAY_MS);
  try {
    return await app.keyQueue.hold(work());
  } finally {
    clearTimeout(timer);
    dismiss?.();
  }
}
