import type { Label } from '../../../src/api/areas/mail/messages.ts';
import { labelColors, NO_LABEL } from '../../../src/domain/mail/messages.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { colorText, mailboxText } from '../../../src/i18n/mail/mailbox.ts';
import type { Field } from '../../../src/resources/core/field.ts';
import { choose, confirm } from '../../kit/dialogs.tsx';
import type { SelectItem } from '../../kit/select.tsx';
import type { App } from '../../shell/app.ts';

const NEW_LABEL = -1;

const colorNames = Object.keys(labelColors) as (keyof typeof labelColors)[];

const labelFields: readonly Field[] = [
  { name: 'labelName', label: commonText.name, kind: 'text', required: true },
  {
    name: 'labelColor',
    label: mailboxText.color,
    kind: 'choice',
    choices: colorNames.map((name) => ({ value: labelColors[name], name, label: colorText[name] })),
  },
];

function itemsOf(labels: readonly Label[]): SelectItem<Label>[] {
  return labels.map((label) => ({ label: label.name, value: label }));
}

async function createLabel(app: App, items: readonly string[]): Promise<unknown> {
  const { askFields } = await app.keyQueue.hold(import('../../kit/form/form-dialog.tsx'));
  return askFields(app, {
    title: mailboxText.newLabel,
    intro: mailboxText.enterLabelName,
    fields: labelFields,
    endpoint: 'messages.createLabel',
    scope: { items },
    submitsFrom: 'labelName',
    asksBeforeLeaving: false,
    submit: (body) => app.client.invoke('messages.createLabel', body),
  });
}

/** Gives the messages the label that the user picks or makes. Answers false on Esc. */
export async function askLabel(app: App, items: string[], currentId: number | undefined): Promise<boolean> {
  const labels = await app.client.call('messages.labels', {});
  const choices = [
    ...labels.map(({ id, name }) => ({ label: name, value: id })),
    { label: `+ ${app.t(mailboxText.newLabel)}`, value: NEW_LABEL },
    { label: app.t(mailboxText.noLabel), value: NO_LABEL },
  ];
  const labelId = labels.length > 0 ? await choose(app, mailboxText.label, choices, currentId) : NEW_LABEL;
  if (labelId === undefined) return false;
  if (labelId === NEW_LABEL) return (await createLabel(app, items)) !== undefined;
  await app.client.call('messages.label', { labelId, items });
  return true;
}

/** Answers null for any label, and undefined on Esc. */
export function askLabelFilter(app: App, labels: readonly Label[]): Promise<Label | null | undefined> {
  const any = { label: app.t(mailboxText.anyLabel), value: null };
  return choose<Label | null>(app, mailboxText.filterByLabel, [...itemsOf(labels), any]);
}

/** Answers whether one was deleted. */
export async function askDeleteLabel(app: App, labels: readonly Label[]): Promise<boolean> {
  const label = await choose(app, mailboxText.deleteLabel, itemsOf(labels));
  if (!label || !(await confirm(app, { message: mailboxText.confirmDeleteLabel(label), destructive: true })))
    return false;
  await app.client.call('messages.deleteLabel', { id: label.id });
  app.toast(mailboxText.labelDeleted);
  return true;
}
