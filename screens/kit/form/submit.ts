import { parseInput } from '../../../src/api/core/validate.ts';
import { type EndpointName, loadEndpoint } from '../../../src/api/index.ts';
import { type FieldErrors, isProblem } from '../../../src/domain/problem.ts';
import { catalogueText } from '../../../src/i18n/core/catalogue.ts';
import type { Values } from '../../../src/resources/core/field.ts';
import type { App } from '../../shell/app.ts';
import type { FormModel } from './form-model.ts';

export interface Submission {
  /** Its input schema is checked before anything is sent. */
  readonly endpoint?: EndpointName | undefined;
  /** What that endpoint takes beyond the fields, such as the record's id. */
  readonly scope?: Values | undefined;
  /**
   * `body` is ready for the API: `scope` with the filled fields, or on an update the changed ones. A `Problem` that it
   * throws shows under the fields that it names, or in a dialog, and what was typed stays.
   */
  submit(body: Values, form: FormModel): Promise<unknown> | undefined;
}

async function schemaErrors(endpoint: EndpointName | undefined, body: Values): Promise<FieldErrors> {
  try {
    if (endpoint) parseInput(await loadEndpoint(endpoint), body);
    return {};
  } catch (error) {
    if (isProblem(error) && error.errors) return error.errors;
    throw error;
  }
}

export async function submitForm(app: App, form: FormModel, { endpoint, scope, submit }: Submission): Promise<void> {
  await form.commit();
  const body = { ...scope, ...form.body };
  const paths = form.slots.map(({ path }) => path);
  const refused = Object.entries(await app.keyQueue.hold(schemaErrors(endpoint, body)));
  // What no field can show is left for the server to explain in full.
  const errors = { ...Object.fromEntries(refused.filter(([path]) => paths.includes(path))), ...form.ownErrors() };
  form.showErrors(errors);
  if (Object.keys(errors).length > 0) return app.toast(catalogueText(400, 'invalid'), 'danger');
  try {
    await submit(body, form);
  } catch (error) {
    if (!isProblem(error) || !error.errors || !form.showErrors(error.errors) || error.status !== 400) throw error;
    app.toast(catalogueText(error.status, error.code), 'danger');
  }
}
