import type { Folder, Label, Message } from '../../../src/api/areas/mail/messages.ts';
import type { Page } from '../../../src/api/core/crud.ts';
import type { Client } from '../../../src/client/client.ts';
import { folderNamed } from '../../../src/domain/mail/messages.ts';
import type { Translate } from '../../../src/i18n/text.ts';
import { pageOrLast } from '../../kit/paging.ts';

/** Which messages of a folder are shown. */
export interface View {
  readonly page: number;
  readonly size: number;
  readonly query?: string | undefined;
  readonly labelUid?: string | undefined;
}

export interface Contents {
  readonly folders: readonly Folder[];
  readonly folder: Folder;
  readonly labels: readonly Label[];
  readonly label: Label | undefined;
  readonly page: Page<Message>;
}

export async function loadMailbox(
  { client, t }: { client: Client; t: Translate },
  box: string,
  view: View,
): Promise<Contents> {
  const uid = folderNamed(box, t);
  const list = (page: number): Promise<Page<Message>> => client.call('messages.list', { ...view, folder: uid, page });
  const [folders, labels, page] = await Promise.all([
    client.call('messages.folders', {}),
    client.call('messages.labels', {}),
    pageOrLast(view.page, list),
  ]);
  const folder = folders.find((candidate) => candidate.uid === uid) ?? { uid, name: uid, messages: 0 };
  return { folders, folder, labels, label: labels.find((label) => label.uid === view.labelUid), page };
}
