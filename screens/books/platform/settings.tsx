import type { ReactNode } from 'react';
import type { PlatformSettings } from '../../../src/api/areas/books/platform.ts';
import { siteMap } from '../../../src/api/site-map.ts';
import { platformText as words } from '../../../src/i18n/books/platform.ts';
import { formText } from '../../../src/i18n/console/form.ts';
import { verbatim } from '../../../src/i18n/text.ts';
import { connectionFacts } from '../../../src/resources/books/platform.ts';
import type { Field } from '../../../src/resources/core/field.ts';
import { confirm, showSuccess, withProgress } from '../../kit/dialogs.tsx';
import { askFields } from '../../kit/form/form-dialog.tsx';
import { Lines } from '../../kit/lines.tsx';
import { useRegion } from '../../kit/region.tsx';
import { Loaded } from '../../kit/states.tsx';
import { fit, widthOf, wrap } from '../../kit/text-layout.ts';
import { useLoad } from '../../kit/use-load.ts';
import { type App, useApp } from '../../shell/app.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';

const fields: readonly Field[] = [
  { name: 'flowUrl', label: words.flowUrl, kind: 'text', required: true, hint: words.flowUrlHint },
  { name: 'tokenUrl', label: words.tokenUrl, kind: 'text', required: true },
  { name: 'clientId', label: words.clientId, kind: 'text', required: true },
  { name: 'secret', label: words.secret, kind: 'password', hint: words.secretHint },
  { name: 'directoryUrl', label: words.directoryUrl, kind: 'text', hint: words.directoryUrlHint },
  { name: 'scope', label: words.scope, kind: 'text' },
  { name: 'headers', label: words.headers, kind: 'password', hint: words.headersHint },
];

async function edit(app: App, settings: PlatformSettings): Promise<void> {
  const saved = await askFields(app, {
    title: words.connect,
    fields,
    initial: settings,
    isUpdate: true,
    endpoint: 'platform.connect',
    scope: { version: settings.version },
    submit: (body) => app.client.invoke('platform.connect', body) as Promise<PlatformSettings>,
  });
  if (!saved) return;
  app.refresh();
  if (saved.notices) await showSuccess(app, formText.saved, saved.notices);
  else app.toast(formText.saved);
}

async function test(app: App): Promise<void> {
  const { notices } = await withProgress(app, () => app.client.call('platform.test', {}));
  app.toast(notices?.[0] ? verbatim(notices[0].message) : words.tested);
}

async function disconnect(app: App): Promise<void> {
  if (!(await confirm(app, { title: words.disconnect, message: words.confirmDisconnect, destructive: true }))) return;
  await app.client.call('platform.disconnect', {});
  app.refresh();
  app.toast(words.disconnected);
}

function Shown({ settings }: { settings: PlatformSettings }): ReactNode {
  const app = useApp();
  const { t, theme } = app;
  const { width } = useRegion();
  const unavailable = settings.flowUrl ? undefined : words.notConnected;
  useKeys([
    { keys: ['e'], label: words.connect, needs: 'platform.connect', run: () => edit(app, settings) },
    { keys: ['t'], label: words.test, needs: 'platform.test', unavailable, run: () => test(app) },
    { keys: ['enter'], label: words.seeExchanges, run: () => app.navigate(siteMap.platform.route) },
    { keys: ['D'], label: words.disconnect, needs: 'platform.disconnect', unavailable, run: () => disconnect(app) },
  ]);
  const facts = connectionFacts(settings, app);
  const labelWidth = Math.max(0, ...facts.map(([label]) => widthOf(t(label))));
  const lines = facts.flatMap(([label, value]) =>
    wrap(value, width - labelWidth - 4).map(
      (line, row) => `  ${theme.muted(fit(row === 0 ? t(label) : '', labelWidth))}  ${line}`,
    ),
  );
  const about = wrap(t(words.whatFor), width - 4).map((line) => `  ${theme.muted(line)}`);
  return <Lines lines={[...(unavailable ? [`  ${theme.warning(t(unavailable))}`] : lines), '', ...about]} />;
}

export function PlatformSettingsScreen(): ReactNode {
  const { client } = useApp();
  const loading = useLoad(() => client.call('platform.settings', {}));
  return <Loaded from={loading}>{(settings) => <Shown settings={settings} />}</Loaded>;
}
