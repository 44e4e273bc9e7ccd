import type { Notice } from '../../../src/api/core/shapes.ts';
import type { EndpointName } from '../../../src/api/index.ts';
import { isProblem } from '../../../src/domain/problem.ts';
import { formText } from '../../../src/i18n/console/form.ts';
import { catalogueText } from '../../../src/i18n/core/catalogue.ts';
import type { Values } from '../../../src/resources/core/field.ts';
import type { App } from '../../shell/app.ts';
import { ask, withProgress } from '../dialogs.tsx';

export type Saved = Values & { readonly notices?: Notice[] };

/**
 * Sends a form's body. If the record changed meanwhile, the user may save over it, or reload it, which calls `reload`.
 * Answers undefined when nothing was saved.
 */
export async function saveRecord(
  app: App,
  endpoint: EndpointName,
  body: Values,
  reload: () => void,
): Promise<Saved | undefined> {
  const send = async (input: Values): Promise<Saved> =>
    (await withProgress(app, () => app.client.invoke(endpoint, input))) as Saved;
  try {
    return await send(body);
  } catch (error) {
    if (!isProblem(error) || error.code !== 'changed-meanwhile') throw error;
    const choice = await ask(app, {
      title: catalogueText(error.status, error.code),
      tone: 'warning',
      paragraphs: [app.t(formText.conflict)],
      buttons: [
        { label: formText.keepEditing, value: 'stay' },
        { label: formText.saveOver, value: 'save' },
        { label: formText.reload, value: 'reload' },
      ],
    });
    if (choice === 'reload') reload();
    const { version, ...unversioned } = body;
    return choice === 'save' ? send(unversioned) : undefined;
  }
}
