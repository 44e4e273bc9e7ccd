import { verbText } from '../../src/i18n/command-line/verbs.ts';
import type { Text } from '../../src/i18n/text.ts';
import type { Values } from '../../src/resources/core/field.ts';
import { type Action, endpointOf, type Resource, type Stored } from '../../src/resources/core/resource.ts';
import { isNoun, loadResource } from '../../src/resources/index.ts';
import type { Verb } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import type { Flags } from '../core/flags.ts';
import { confirm, yesFlag } from '../core/prompt.ts';
import { changedNothing, noteNotices, summarise } from '../output/outcome.ts';
import { attachFiles } from './attachments.ts';
import { forEachTarget, nameTargets, readTargets, writeFlags } from './batch.ts';
import { bodyFlags, dataFlag, readBody } from './body.ts';
import { strictFlag } from './strict.ts';
import { announce } from './write.ts';

/** Where a payment or a credit leaves the record. The write has succeeded, so failing to read it back is no failure. */
async function noteSubject(context: Context, resource: Resource, id: string): Promise<void> {
  const reading = context.client.invoke(endpointOf(resource, 'get'), { ...resource.scope, id });
  const subject = (await reading.catch(() => undefined)) as Stored | undefined;
  if (subject) context.note(summarise(resource, subject, await context.formats()));
}

/** Says what the action did, and answers the record or the records that it made. */
async function report(
  context: Context,
  flags: Flags,
  subject: Resource,
  action: Action<Stored>,
  answer: Values,
): Promise<unknown> {
  const { noun, list } = typeof action.answers === 'object' ? action.answers : { noun: subject.noun, list: undefined };
  const records = (list ? answer[list] : [answer]) as Stored[];
  const resource = isNoun(noun) ? await loadResource(noun) : undefined;
  for (const record of records) {
    if (resource && 'id' in record) await announce(context, flags, resource, record, action.done);
    else if (!changedNothing(record) && !flags.has('json')) context.note(action.done);
    if (list) noteNotices(context, record);
  }
  noteNotices(context, answer);
  return records;
}

export function actionVerb(resource: Resource, action: Action<Stored>): Verb {
  const { fields = [], idField = 'id', answers } = action;
  const makesOneOther = typeof answers === 'object' && !answers.list && answers.noun !== resource.noun;
  const question = (records: Text): Text => verbText.confirmAction({ action: action.label, records });
  return {
    name: action.name,
    summary: action.summary ?? action.label,
    arguments: '<ID...>',
    flags: [
      ...bodyFlags(fields),
      ...(fields.length > 0 ? [dataFlag] : []),
      ...(action.destructive ? [yesFlag] : []),
      ...(action.issues ? [strictFlag] : []),
      ...(action.strictInBulk ? [{ ...strictFlag, help: action.strictInBulk }] : []),
      ...writeFlags,
    ],
    details: [verbText.aboutIds],
    examples: [action.example],
    async run(context, flags, args) {
      const targets = await readTargets(context, args);
      const strict = flags.toggle(strictFlag.name) ?? (action.strictInBulk && targets.isBatch);
      const typed = { ...(await readBody(context, flags, fields)), ...(strict !== undefined && { strict }) };
      if (action.destructive && targets.ids.length > 0)
        await confirm(context, flags, question(await nameTargets(context, flags, resource, targets)));
      await forEachTarget(context, flags, targets, async (id, options) => {
        const body = await attachFiles(context, flags, fields, typed, options);
        const answer = (await context.client.invoke(
          action.endpoint,
          { ...body, ...action.sends, [idField]: id },
          options,
        )) as Values;
        const records = await report(context, flags, resource, action, answer);
        if (makesOneOther && !targets.isBatch && !flags.has('json')) await noteSubject(context, resource, id);
        return targets.isBatch ? records : answer;
      });
    },
  };
}
