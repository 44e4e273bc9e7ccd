import { Box } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import { MESSAGES_PER_PAGE } from '../../../src/domain/mail/messages.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { listText } from '../../../src/i18n/console/list.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import { mailboxText } from '../../../src/i18n/mail/mailbox.ts';
import { Lines } from '../../kit/lines.tsx';
import { SearchBox } from '../../kit/list/search-box.tsx';
import { useMarks } from '../../kit/list/use-marks.ts';
import { Region, useRegion } from '../../kit/region.tsx';
import { Loaded } from '../../kit/states.tsx';
import { Table, useCursor } from '../../kit/table.tsx';
import { useLoad } from '../../kit/use-load.ts';
import { useApp } from '../../shell/app.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import type { ScreenProps } from '../../shell/route.ts';
import { useRemembered, useTitle } from '../../shell/use-screen.ts';
import { drawPosition, drawSideBar, messageColumns } from './draw-mailbox.ts';
import { type Contents, loadMailbox, type View } from './load-mailbox.ts';
import { messageKeys, replyKey } from './message-keys.ts';
import { Preview } from './preview.tsx';
import { folderKey, viewKeys } from './view-keys.ts';

const SIDE_BAR_WIDTH = 17;
const MIN_PREVIEW_HEIGHT = 5;

interface ListProps {
  readonly contents: Contents;
  readonly view: View;
  setView(view: View): void;
}

function MessageList({ contents, view, setView }: ListProps): ReactNode {
  const app = useApp();
  const { width, height } = useRegion();
  const { folder, page } = contents;
  const { rows } = page;
  const [cursor, setCursor] = useCursor(rows.length);
  const [isSearching, setSearching] = useState(false);
  const marks = useMarks(rows, ({ id }) => id);
  const message = rows[cursor];
  const under = rows.slice(cursor, cursor + 1);

  function change(changes: Partial<View>): void {
    setView({ ...view, page: 0, ...changes });
    setCursor(0);
    // Marks follow the user from page to page, but never hide behind a filter.
    if (changes.page === undefined) marks.clear();
  }
  function mark(): void {
    marks.toggle(under);
    setCursor(cursor + 1);
  }
  const hasMarks = marks.marked.length > 0;
  const isNarrowed = Boolean(view.query || view.labelUid);
  const clear = hasMarks ? marks.clear : () => change({ query: undefined, labelUid: undefined });
  const open = (): Promise<void> => app.navigate(`/message/read/${message?.uid}`);
  useKeys([
    (hasMarks || isNarrowed) && { keys: ['escape'], label: listText.clear, run: clear },
    message && { keys: ['enter'], label: consoleText.open, hint: !hasMarks, run: open },
    { keys: ['n'], label: mailboxText.compose, hint: !hasMarks, run: () => app.navigate('/message/compose') },
    { ...replyKey(app, message), hint: !hasMarks },
    { ...folderKey(app, contents), hint: !hasMarks },
    message && { keys: ['space'], label: listText.mark, hint: !hasMarks, run: mark },
    ...messageKeys(app, hasMarks ? marks.marked : under, marks.clear),
    { keys: ['/'], label: listText.search, run: () => setSearching(true) },
    message && { keys: ['*'], label: listText.markPage, hint: 'palette', run: () => marks.toggle(rows) },
    ...viewKeys(app, contents, change),
  ]);

  const columns = useMemo(() => messageColumns(app, folder, width), [app, folder, width]);
  const search = view.query && !isSearching ? [`  / ${app.theme.accent(oneLine(view.query))}`] : [];
  const room = height - search.length - Number(isSearching) - 1;
  const tableHeight = Math.min(Math.max(rows.length, MESSAGES_PER_PAGE) + 1, room);
  const empty = isNarrowed ? listText.noMatch : mailboxText.empty;
  return (
    <>
      <Lines lines={search} />
      {isSearching && (
        <SearchBox
          query={view.query ?? ''}
          isInstant
          onSearch={(query) => change({ query })}
          onClose={() => setSearching(false)}
        />
      )}
      <Region height={tableHeight}>
        <Table columns={columns} rows={rows} cursor={cursor} onCursor={setCursor} isMarked={marks.has} empty={empty} />
      </Region>
      <Lines lines={[drawPosition(app, page, marks.marked.length, width)]} />
      {message && room - tableHeight >= MIN_PREVIEW_HEIGHT && (
        <Region height={room - tableHeight}>
          <Preview message={message} />
        </Region>
      )}
    </>
  );
}

export function Mailbox({ params: { box = 'inbox' }, query }: ScreenProps): ReactNode {
  const app = useApp();
  const { width, height } = useRegion();
  const [view, setView] = useRemembered<View>('view', { page: 0, size: Number(query.size) || MESSAGES_PER_PAGE });
  const loading = useLoad(() => loadMailbox(app, box, view), [box, view]);
  useTitle(loading.data?.folder.uid === 'inbox' ? undefined : loading.data?.folder.name);
  return (
    <Loaded from={loading}>
      {(contents) => (
        <Box>
          <Lines lines={drawSideBar(app, contents, { width: SIDE_BAR_WIDTH, height })} />
          <Region width={width - SIDE_BAR_WIDTH}>
            <MessageList contents={contents} view={view} setView={setView} />
          </Region>
        </Box>
      )}
    </Loaded>
  );
}
