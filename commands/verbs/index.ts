import { areas } from '../../src/api/index.ts';
import type { Resource } from '../../src/resources/core/resource.ts';
import type { Verb } from '../core/command.ts';
import { actionVerb } from './action.ts';
import { deleteVerb } from './delete.ts';
import { exportVerb } from './export.ts';
import { listVerb } from './list.ts';
import { viewVerb } from './view.ts';
import { writeVerbs } from './write.ts';

const callOfVerb: Readonly<Record<string, string>> = { view: 'get', duplicate: 'create' };

/** The verbs that follow from a resource's declaration, less those whose call its area does not have. */
export async function genericVerbs(resource: Resource): Promise<Verb[]> {
  const { endpoints } = await areas[resource.area]();
  const writes = resource.fields.length > 0 ? [...writeVerbs(resource), deleteVerb(resource)] : [];
  const verbs = [listVerb(resource), viewVerb(resource), ...writes];
  const actions = (resource.actions ?? []).map((action) =>
    action.answers === 'file' ? exportVerb(resource, action) : actionVerb(resource, action),
  );
  return [...verbs.filter(({ name }) => (callOfVerb[name] ?? name) in endpoints), ...actions];
}
