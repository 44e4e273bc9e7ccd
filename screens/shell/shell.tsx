import { Box } from 'ink';
import type { ReactNode } from 'react';
import { consoleText } from '../../src/i18n/console/shell.ts';
import { Region } from '../kit/region.tsx';
import { type App, useApp } from './app.ts';
import { FOOTER_HEIGHT, Footer, ToastLine } from './bars/footer.tsx';
import { openMenu, SIDE_BAR_WIDTH, SideBar } from './bars/menu.tsx';
import { TopBar } from './bars/top-bar.tsx';
import { useNotifications } from './bars/use-notifications.ts';
import { showHelp } from './help.ts';
import type { Binding } from './keys/key-table.ts';
import { LayerContext, useKeys } from './keys/use-keys.ts';
import { Outlet } from './outlet.tsx';
import { openPalette } from './palette.tsx';
import { useStore } from './store.ts';

const SIDE_BAR_MIN_COLUMNS = 120;

function reload(app: App): Promise<void> | undefined {
  app.refresh();
  return app.failure ? app.reloadSession() : undefined;
}

function globalKeys(app: App, showMenu: () => unknown): (Binding | false)[] {
  const isSignedIn = app.me !== undefined;
  return [
    { keys: ['escape'], label: consoleText.back, hint: app.history.previous !== undefined, run: app.back },
    { keys: ['r'], label: consoleText.reload, hint: 'palette', run: () => reload(app) },
    { keys: ['q', 'ctrl+c'], label: consoleText.quit, hint: isSignedIn ? 'palette' : true, run: app.quit },
    isSignedIn && { keys: [], label: consoleText.signOut, hint: 'palette', run: app.signOut },
    isSignedIn && { keys: ['m'], label: consoleText.menu, run: showMenu },
    isSignedIn && { keys: [':', 'ctrl+k'], label: consoleText.goTo, run: () => openPalette(app) },
    { keys: ['?', 'f1'], label: consoleText.help, run: () => showHelp(app) },
  ];
}

function Dialogs(): ReactNode {
  return useStore(useApp().dialogs.shown).map(({ id, node }, index) => (
    <LayerContext key={id} value={index + 1}>
      {node}
    </LayerContext>
  ));
}

/** The frame around every screen. */
export function Shell(): ReactNode {
  const app = useApp();
  const { width, height } = useStore(app.terminal.size);
  const notifications = useNotifications();
  useStore(app.history.current);
  useKeys(globalKeys(app, () => openMenu(app, notifications)));

  const { topBar, sideBar } = app.preferences;
  const sideWidth = app.me && sideBar && width >= SIDE_BAR_MIN_COLUMNS ? SIDE_BAR_WIDTH : 0;
  const bodyHeight = Math.max(height - FOOTER_HEIGHT - (topBar ? 1 : 0), 1);
  return (
    <Region width={width} height={height}>
      {topBar && <TopBar notifications={notifications} />}
      <Region width={width} height={bodyHeight}>
        <Box>
          {sideWidth > 0 && <SideBar notifications={notifications} />}
          <Box marginLeft={1}>
            <Region width={Math.max(width - sideWidth - 2, 1)} height={bodyHeight}>
              <Outlet />
            </Region>
          </Box>
        </Box>
        <Dialogs />
      </Region>
      <Footer />
      <ToastLine />
    </Region>
  );
}
