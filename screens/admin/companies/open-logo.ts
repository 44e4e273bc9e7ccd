import { withProgress } from '../../kit/dialogs.tsx';
import { openFile } from '../../kit/files.ts';
import type { App } from '../../shell/app.ts';

export async function openLogo(app: App, id: number): Promise<void> {
  await openFile(app, await withProgress(app, () => app.client.call('companies.logo', { id })));
}
