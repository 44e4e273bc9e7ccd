import type { Folder, Label, Message } from '../../../src/api/areas/mail/messages.ts';
import type { Page } from '../../../src/api/core/crud.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { listText } from '../../../src/i18n/console/list.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { mailboxText } from '../../../src/i18n/mail/mailbox.ts';
import { cell } from '../../../src/resources/core/cell.ts';
import { partyOf } from '../../../src/resources/mail/messages.ts';
import type { TableColumn } from '../../kit/table-layout.ts';
import { cut, fit, spread } from '../../kit/text-layout.ts';
import type { App } from '../../shell/app.ts';
import type { Size } from '../../shell/terminal.ts';
import type { Paint } from '../../shell/theme.ts';

const SUBJECT_WIDTH = 30;

/** In a narrower list a label is only its colour, and the preview names it. */
const LABEL_NAMES_FROM = 84;

interface SideBar {
  readonly folders: readonly Folder[];
  readonly labels: readonly Label[];
  readonly folder: Folder;
  readonly label: Label | undefined;
}

export function drawSideBar({ t, theme }: App, bar: SideBar, { width, height }: Size): string[] {
  const room = width - 2;
  const entry = (isCurrent: boolean, name: string, unread = 0): string => {
    const line = spread(`${isCurrent ? '▸' : ' '} ${name}`, unread > 0 ? String(unread) : '', room);
    return isCurrent ? theme.strong(line) : line;
  };
  const lines = [
    ...bar.folders.map(({ uid, name, messages }) => entry(uid === bar.folder.uid, oneLine(name), messages)),
    ...(bar.labels.length > 0 ? ['', `  ${theme.muted(t(mailboxText.labels))}`] : []),
    ...bar.labels.map(({ id, name, color }) => entry(id === bar.label?.id, theme.color(color, oneLine(name)))),
  ];
  return Array.from({ length: height }, (_, row) => `${fit(lines[row] ?? '', room)} ${theme.muted('│')}`);
}

/** A dot marks what is unread, as well as the bold. */
export function messageColumns({ theme }: App, folder: Folder, width: number): TableColumn<Message>[] {
  const namesLabels = width >= LABEL_NAMES_FROM;
  const paint = ({ readStatus }: Message): Paint | undefined => (readStatus === 0 ? theme.strong : undefined);
  const parties = { inbox: mailboxText.from, sent: mailboxText.to, important: mailboxText.party };
  return [
    {
      label: '',
      cell: ({ readStatus, important }) => (readStatus === 0 ? '●' : ' ') + (important === 1 ? '★' : '☆'),
      paint: ({ important }) => (important === 1 ? theme.warning : undefined),
    },
    {
      label: folder.uid === 'trash' ? mailboxText.party : parties[folder.uid],
      cell: (message) => partyOf(message).name,
      paint,
    },
    {
      label: namesLabels ? mailboxText.label : '',
      cell: ({ label }) => label && (namesLabels ? label.name : '■'),
      paint: ({ label }) => (label ? (words) => theme.color(label.color, words) : undefined),
    },
    { label: mailboxText.subject, stretches: true, cell: ({ subject }) => cut(subject, SUBJECT_WIDTH), paint },
    { label: commonText.date, cell: ({ created }) => cell.instant(created), paint },
  ];
}

export function drawPosition({ t, theme }: App, page: Page<Message>, markedCount: number, width: number): string {
  const marked = markedCount > 0 ? theme.accent(t(listText.marked({ count: markedCount }))) : '';
  if (page.pages <= 1) return `  ${marked}`;
  const from = page.page * page.size + 1;
  const range = theme.muted(t(mailboxText.showing({ from, to: from + page.rows.length - 1, total: page.total })));
  const arrow = (sign: string, isOff: boolean): string => (isOff ? theme.muted(sign) : theme.accent(sign));
  return spread(`  ${marked}`, `${range}  ${arrow('‹', page.page === 0)} ${arrow('›', page.last)}`, width);
}
