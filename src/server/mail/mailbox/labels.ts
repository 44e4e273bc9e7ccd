import type { Label } from '../../../api/areas/mail/messages.ts';
import type { Parsed } from '../../../api/index.ts';
import { labelColors } from '../../../domain/mail/messages.ts';
import { fold } from '../../../domain/plain-text.ts';
import type { Context } from '../../core/context.ts';
import { checkUnique } from '../../core/records.ts';
import { ownLabels, unaudited } from './access.ts';
import { markMessages } from './changes.ts';
import { presentLabel } from './present.ts';

export async function listLabels(context: Context): Promise<Label[]> {
  return (await ownLabels(context).selectAll().orderBy('search').execute()).map(presentLabel);
}

function unusedColor(labels: readonly Label[]): string {
  return Object.values(labelColors).find((hex) => labels.every(({ color }) => color !== hex)) ?? labelColors.blue;
}

export async function createLabel(
  context: Context,
  { labelName: name, labelColor, items = [] }: Parsed<'messages.createLabel'>,
): Promise<Label> {
  await checkUnique(ownLabels(context), ['search', 'labelName'], fold(name));
  const color = labelColor || unusedColor(await listLabels(context));
  const label = await context.store.insert('message_labels', { user_id: context.user.id, name, color }, unaudited);
  if (items.length > 0) await markMessages(context, items, 'label_id', label.id);
  return presentLabel(label);
}
