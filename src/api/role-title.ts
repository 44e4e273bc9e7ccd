import { roleDescriptions } from '../i18n/admin/starting-data.ts';
import { type Text, verbatim } from '../i18n/text.ts';

/** What a person calls a role: the job title of a built-in one, and the name of any other. */
export function roleTitle(name: string): Text {
  return Object.hasOwn(roleDescriptions, name)
    ? roleDescriptions[name as keyof typeof roleDescriptions]
    : verbatim(name);
}
