import { MESSAGES_PER_PAGE } from '../../../src/domain/mail/messages.ts';
import { listText } from '../../../src/i18n/console/list.ts';
import { mailboxText } from '../../../src/i18n/mail/mailbox.ts';
import { choose } from '../../kit/dialogs.tsx';
import { PAGE_SIZES, pageKeys } from '../../kit/paging.ts';
import type { App } from '../../shell/app.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import { askDeleteLabel, askLabelFilter } from './label-dialogs.ts';
import type { Contents, View } from './load-mailbox.ts';

const pageSizes = [MESSAGES_PER_PAGE, ...PAGE_SIZES].map((value) => ({ label: String(value), value }));

/** Another folder keeps the page size, and neither the search nor the label. */
export function folderKey(app: App, { folders, folder, page }: Contents): Binding {
  const run = (key: string): Promise<void> => {
    const next = folders.at((folders.indexOf(folder) + (key === 'tab' ? 1 : -1)) % folders.length);
    const size = page.size === MESSAGES_PER_PAGE ? '' : `?size=${page.size}`;
    return app.navigate(`/message/${next?.uid}${size}`, { replace: true });
  };
  return { keys: ['tab', 'shift+tab'], label: mailboxText.folder, run };
}

/** The keys that choose which messages of the folder are shown. */
export function viewKeys(app: App, { labels, page }: Contents, change: (changes: Partial<View>) => void): Binding[] {
  const unavailable = labels.length === 0 ? mailboxText.noLabels : undefined;
  async function filter(): Promise<void> {
    const label = await askLabelFilter(app, labels);
    if (label !== undefined) change({ labelUid: label?.uid });
  }
  async function resize(): Promise<void> {
    const size = await choose(app, listText.pageSize, pageSizes, page.size);
    if (size) change({ size });
  }
  async function deleteLabel(): Promise<void> {
    if (!(await askDeleteLabel(app, labels))) return;
    change({ labelUid: undefined });
    app.refresh();
  }
  return [
    { keys: ['f'], label: mailboxText.filterByLabel, unavailable, run: filter },
    { keys: ['T'], label: mailboxText.deleteLabel, hint: 'palette', unavailable, run: deleteLabel },
    { keys: ['z'], label: listText.pageSize, hint: 'palette', run: resize },
    ...pageKeys(page.page, page.pages, (next) => change({ page: next })),
  ];
}
