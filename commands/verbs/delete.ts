import { verbText } from '../../src/i18n/command-line/verbs.ts';
import { endpointOf, type Resource } from '../../src/resources/core/resource.ts';
import type { Verb } from '../core/command.ts';
import { confirm, yesFlag } from '../core/prompt.ts';
import { noteNotices } from '../output/outcome.ts';
import { forEachTarget, nameTargets, readTargets, writeFlags } from './batch.ts';

export function deleteVerb(resource: Resource): Verb {
  const { noun, scope, labels } = resource;
  return {
    name: 'delete',
    summary: verbText.delete,
    arguments: '<ID...>',
    flags: [yesFlag, ...writeFlags],
    examples: [`${noun} delete 7`, `${noun} delete 7 8 --yes`],
    async run(context, flags, args) {
      const targets = await readTargets(context, args);
      if (targets.ids.length > 0)
        await confirm(
          context,
          flags,
          verbText.confirmDelete({ records: await nameTargets(context, flags, resource, targets) }),
        );
      await forEachTarget(context, flags, targets, async (id, options) => {
        const answer = await context.client.invoke(endpointOf(resource, 'delete'), { ...scope, id }, options);
        if (!flags.has('json')) context.note(verbText.deleted({ label: labels.one, id }));
        noteNotices(context, answer);
        return answer;
      });
    },
  };
}
