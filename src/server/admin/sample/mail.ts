import { pathToFileURL } from 'node:url';
import type { Stage } from './stage.ts';

/** Nothing that the sample company sends leaves the machine. */
export async function playMail(stage: Stage): Promise<void> {
  await stage.call(stage.today, 'mailSettings.update', { url: pathToFileURL(stage.request.mailFolder).href });
}
