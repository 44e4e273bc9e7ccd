import { showFailure } from '../../kit/dialogs.tsx';
import type { App } from '../app.ts';
import type { Binding } from './key-table.ts';

export async function runBinding(app: App, binding: Binding, keyName = binding.keys[0] ?? ''): Promise<void> {
  if (binding.unavailable) return app.toast(binding.unavailable, 'warning');
  try {
    await binding.run(keyName);
  } catch (error) {
    await showFailure(app, error);
  }
}
