import type { Wording } from '../../../../templates/mail/fill.ts';
import type { LinkPurpose } from '../../../domain/mail/mail-kinds.ts';
import { printable } from '../../../domain/plain-text.ts';
import type { Context } from '../../core/context.ts';
import type { Vetted } from '../../core/letter.ts';
import type { Store } from '../../core/store.ts';
import { labelOf, type Row } from '../../tables.ts';
import { defaultWording } from '../templates/defaults.ts';
import { wordingOf } from '../templates/wording.ts';
import { type Choice, type Chosen, changeIn, changesTo, isTrusted, lastChoice, unknownChoice } from './choices.ts';
import { chosenOfCompany } from './chosen-values.ts';
import { rightsOf } from './link-trust.ts';

/** A text that is older than these edits of its template is nobody's. */
const EDITS_READ = 50;

/** What a form may do to a text that nobody touched does not make it another. */
function gist(words: string): string {
  return printable(words).replace(/[\s\ufffd]+/g, '');
}

/**
 * A text's author is whoever brought it into the template. Saving it again, or saving it as another language's, which
 * a form does with the text that stands in for a missing one, changes nothing to that.
 */
async function authorsOf(store: Store, purpose: LinkPurpose, wording: Wording, builtIn: Wording): Promise<Choice[]> {
  const fields = (['subject', 'content'] as const).filter((field) => wording[field] !== builtIn[field]);
  const [template] = await store.rows('email_templates', { name: purpose });
  if (!template || fields.length === 0) return [];
  const edits = changesTo(store, 'email_templates', template.id, 'email_wordings').selectAll();
  const latest = await edits.orderBy('id', 'desc').limit(EDITS_READ).execute();
  return fields.map((field) => {
    const wanted = gist(wording[field]);
    const edit = latest.find((line) => {
      const states = changeIn(line, 'email_wordings') as readonly Wording[][];
      const [was, is] = states.map((state) => state.some((each) => gist(each[field]) === wanted));
      return is && !was;
    });
    return edit ? { entry: edit.id, username: edit.username } : unknownChoice;
  });
}

export async function chosenWording(
  context: Context,
  purpose: LinkPurpose,
  language: string,
): Promise<Chosen & { readonly wording: Wording }> {
  const wording = await wordingOf(context, purpose, language);
  const choices = await authorsOf(context.store, purpose, wording, defaultWording(purpose, language));
  return { name: `${purpose}.${language}`, shown: `${wording.subject}\n${wording.content}`, choices, wording };
}

async function chosenOfUser(
  store: Store,
  user: Row<'users'>,
  columns: readonly (keyof Row<'users'>)[],
): Promise<Chosen> {
  const choices: Choice[] = [];
  for (const column of columns.filter((each) => user[each] !== ''))
    choices.push((await lastChoice(store, 'users', user.id, column)) ?? unknownChoice);
  return { name: 'user', shown: '', choices };
}

/**
 * Any words beside a link can tell its reader to add `--url` to it. So its mail has none from someone with fewer
 * rights than the reader: built-in or neutral words take their place.
 */
export async function vetLinkMail(
  context: Context,
  user: Row<'users'>,
  purpose: LinkPurpose,
  language: string,
): Promise<Vetted & { readonly name: string; readonly username: string }> {
  const { store, company } = context;
  const rights = await rightsOf(context, user);
  const trusts = (value: Chosen): Promise<boolean> => isTrusted(store, value, rights);
  const ofCompany = async (column: 'name' | 'email' | 'phone', standIn = ''): Promise<string> =>
    (await trusts(await chosenOfCompany(store, company, column))) ? company[column] : standIn;
  const template = await chosenWording(context, purpose, language);
  const isPlain = /^\w[\w.-]*$/.test(user.username);
  const username =
    isPlain || (await trusts(await chosenOfUser(store, user, ['username']))) ? user.username : user.email;
  const isNamed = await trusts(await chosenOfUser(store, user, ['firstname', 'lastname']));
  return {
    wording: (await trusts(template)) ? template.wording : defaultWording(purpose, language),
    company: {
      company: await ofCompany('name', 'Comptoir'),
      companyEmail: await ofCompany('email'),
      companyPhone: await ofCompany('phone'),
    },
    name: isNamed ? labelOf('users', { ...user, username }) : username,
    username,
  };
}
