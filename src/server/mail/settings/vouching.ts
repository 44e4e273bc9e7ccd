import type { MailChoice } from '../../../api/areas/mail/mail-settings.ts';
import type { Output, Parsed } from '../../../api/index.ts';
import { oneLine } from '../../../domain/plain-text.ts';
import { invalidField, Problem } from '../../../domain/problem.ts';
import { trustText } from '../../../i18n/mail/trust.ts';
import type { Context } from '../../core/context.ts';
import { type Chosen, isTrusted } from './choices.ts';
import { chosenOfCompany, chosenRoute, chosenSetting } from './chosen-values.ts';
import { choosersOf, distrustOf } from './link-trust.ts';
import { isMailConfigured, savedSettings } from './outlet.ts';

type Value = Chosen & { readonly isRoute?: boolean };

/** All that goes into the company's link mails, and that someone has chosen since it was founded. */
async function chosenValues(context: Context): Promise<Value[]> {
  const { store, company, options } = context;
  const { chosenWording } = await import('./link-wording.ts');
  const saved = await savedSettings(context);
  const route = await chosenRoute(store, saved, company, Boolean(options.mailUrl));
  const values: Value[] = route.map((value) => ({ ...value, isRoute: true }));
  if (saved?.sender) values.push(await chosenOfCompany(store, company, 'email'));
  if (saved) values.push(await chosenSetting(store, saved, 'server-url'));
  values.push(await chosenOfCompany(store, company, 'name'), await chosenOfCompany(store, company, 'phone'));
  for (const { code } of await store.rows('languages', { enabled: 1 }))
    values.push(await chosenWording(context, 'activation', code), await chosenWording(context, 'password-reset', code));
  return values.filter(({ choices }) => choices.length > 0);
}

function revisionOf({ choices }: Chosen): number {
  return Math.max(...choices.map(({ entry }) => entry));
}

async function present({ store, user }: Context, value: Value): Promise<MailChoice> {
  return {
    name: value.name,
    value: value.shown,
    chosenBy: choosersOf(value),
    revision: revisionOf(value),
    isRoute: value.isRoute === true,
    trusted: await isTrusted(store, value, user),
  };
}

export async function listChoices(context: Context): Promise<Output<'mailSettings.choices'>> {
  const rows: MailChoice[] = [];
  for (const value of await chosenValues(context)) rows.push(await present(context, value));
  return { rows };
}

/** For the value as the caller read it, so that it cannot be swapped under their eyes. */
export async function vouch(context: Context, { name, revision }: Parsed<'mailSettings.vouch'>): Promise<MailChoice> {
  const { store, user } = context;
  const value = (await chosenValues(context)).find((each) => each.name === name);
  if (!value) throw invalidField('name', trustText.unknownValue({ name: oneLine(name) }));
  if (revision !== revisionOf(value)) throw new Problem(409, 'changed-meanwhile', trustText.changedMeanwhile({ name }));
  if (await isTrusted(store, value, user)) context.notify('unchanged', trustText.alreadyTrusted({ name }));
  else {
    for (const entry of new Set(value.choices.map((choice) => choice.entry))) {
      const voucher = { name, entry, user_id: user.id };
      if ((await store.rows('mail_vouchers', voucher)).length === 0) await store.insert('mail_vouchers', voucher);
    }
  }
  return present(context, value);
}

/** Whoever asks for a forgotten password is told nothing, so the caller must learn it while they can still sign in. */
export async function warnOfWithheldLinks(context: Context): Promise<void> {
  const isSetUp = Boolean(context.options.mailUrl) || (await isMailConfigured(context));
  const reason = isSetUp && (await distrustOf(context, context.user));
  if (reason) context.notify('links-withheld', trustText.withheld({ reason }));
}
