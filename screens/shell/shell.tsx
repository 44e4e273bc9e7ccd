import { Box } from 'ink';
import type { ReactNode } from 'react';
import { consoleText } from '../../src/i18n/console/shell.ts';
import { Region } from '../kit/region.tsx';
import { type App, useApp } from './app.ts';
import { FOOTER_HEIGHT, Footer } from './bars/footer.tsx';
import { openMenu, SideBar } from './bars/menu.tsx';
import { ToastLine } from './bars/toast.tsx';
import { TopBar } from './bars/top-bar.tsx';
import { useNotifications } from './bars/use-notifications.ts';
import { showHelp } from './help.ts';
import type { Binding } from './keys/key-table.ts';
import { grouped, LayerContext, useKeys } from './keys/use-keys.ts';
import { Outlet } from './outlet.tsx';
import { openPalette } from './palette.tsx';
import { hasSideBar, screenWidth } from './room.ts';
import { useStore } from './store.ts';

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
  useKeys(
    grouped(
      consoleText.everywhere,
      globalKeys(app, () => openMenu(app, notifications)),
    ),
  );

  const { topBar } = app.preferences;
  const bodyHeight = Math.max(height - FOOTER_HEIGHT - (topBar ? 1 : 0), 1);
  return (
    <Region width={width} height={height}>
      {topBar && <TopBar notifications={notifications} />}
      <Region width={width} height={bodyHeight}>
        <Box>
          {hasSideBar(app, width) && <SideBar notifications={notifications} />}
          <Box marginLeft={1}>
            <Region width={screenWidth(app, width)} height={bodyHeight}>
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
