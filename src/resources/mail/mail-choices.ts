import type { MailChoice } from '../../api/areas/mail/mail-settings.ts';
import { trustText } from '../../i18n/mail/trust.ts';
import type { Text } from '../../i18n/text.ts';
import { type Choice, cell } from '../core/cell.ts';
import type { Column } from '../core/resource.ts';

const effects = {
  used: { value: 'used', name: 'used', label: trustText.used, tone: 'success' },
  leftOut: { value: 'left-out', name: 'left-out', label: trustText.leftOut, tone: 'warning' },
  blocking: { value: 'blocking', name: 'blocking', label: trustText.blocking, tone: 'danger' },
} satisfies Record<string, Choice>;

/** What a value does to the caller's password links. */
export function effectOf({ trusted, isRoute }: MailChoice): Choice {
  return trusted ? effects.used : isRoute ? effects.blocking : effects.leftOut;
}

export function choosersOf({ chosenBy }: MailChoice): string {
  return chosenBy.join(', ') || '?';
}

export function vouchQuestion(choice: MailChoice): Text {
  return trustText.confirm({ name: choice.name, usernames: choosersOf(choice) });
}

export const choiceColumns: readonly Column<MailChoice>[] = [
  { key: 'name', label: trustText.setting, priority: 1, cell: (row) => row.name },
  { key: 'chosenBy', label: trustText.chooser, priority: 1, cell: choosersOf },
  {
    key: 'effect',
    label: trustText.effect,
    priority: 1,
    cell: (row) => cell.choice([effectOf(row)], effectOf(row).value),
  },
  { key: 'value', label: trustText.value, priority: 2, cell: (row) => row.value },
];
