import type { PlatformExchange } from '../../../src/api/areas/books/platform.ts';
import { siteMap } from '../../../src/api/site-map.ts';
import { platformText } from '../../../src/i18n/books/platform.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import type { Override, Route } from '../../shell/route.ts';

export const routes: readonly Route[] = [
  {
    paths: [siteMap.platformSettings.route],
    load: async () => (await import('./settings.tsx')).PlatformSettingsScreen,
  },
];

const exchanges: Override<PlatformExchange> = {
  noun: 'platform',
  keys: ({ app, row }) => {
    const dialogs = () => app.keyQueue.hold(import('./dialogs.ts'));
    return [
      { keys: ['S'], label: platformText.sync, needs: 'platform.sync', run: async () => (await dialogs()).sync(app) },
      ...(row
        ? [{ keys: ['enter'], label: consoleText.open, run: async () => (await dialogs()).showExchange(app, row) }]
        : []),
    ];
  },
};

export const overrides: readonly Override[] = [exchanges];
