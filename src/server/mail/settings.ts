import { randomUUID } from 'node:crypto';
import type { MailSettings } from '../../api/areas/mail-settings.ts';
import type { Output, Parsed } from '../../api/index.ts';
import { forbidden, invalidField, unavailable } from '../../domain/problem.ts';
import { transportText } from '../../i18n/mail-rules.ts';
import type { Context } from '../core/context.ts';
import type { Handlers, Steps } from '../core/handler.ts';
import { checkVersion } from '../core/records.ts';
import type { Row } from '../db/tables/index.ts';
import { readMailUrl, withoutPassword } from './mail-url.ts';
import { outletOf, savedSettings } from './outlet.ts';

type Saved = Row<'mail_settings'>;
type Changes = Parsed<'mailSettings.update'>;

function present({ options }: Context, saved: Saved | undefined): MailSettings {
  return {
    version: saved?.version ?? 1,
    url: saved?.url ?? '',
    has_password: Boolean(saved?.password),
    from: saved?.sender ?? '',
    server_url: saved?.server_url ?? '',
    overridden: Boolean(options.mailUrl),
  };
}

/** The saved password never follows the address elsewhere, or changing the address would be a way to read it. */
function transportColumns(context: Context, saved: Saved, changes: Changes): Pick<Saved, 'url' | 'password'> {
  const typed = changes.url ?? saved.url;
  const transport = typed ? readMailUrl(typed, 'url') : undefined;
  const url = typed && withoutPassword(typed);
  const isMoved = url !== saved.url;
  if (transport?.kind === 'file' && isMoved && !context.isSuperadmin) throw forbidden(transportText.folderIsReserved);
  const server = transport?.kind === 'file' ? undefined : transport;
  const given = changes.password ?? (server?.password || undefined);
  if (given !== undefined && !server?.user) throw invalidField('password', transportText.passwordNeedsUser);
  if (isMoved && given === undefined && saved.password && server?.user)
    context.notify('password-dropped', transportText.passwordDropped);
  return { url, password: given ?? (isMoved ? '' : saved.password) };
}

async function update(context: Context, changes: Changes): Promise<MailSettings> {
  const { store, user, options } = context;
  const saved = (await savedSettings(context)) ?? (await store.insert('mail_settings', {}, { audited: false }));
  checkVersion(saved, changes.version);
  const { from: sender, server_url } = changes;
  const columns = { ...transportColumns(context, saved, changes), sender, server_url, saved_by: user.id };
  if (options.mailUrl && changes.url) context.notify('overridden', transportText.overridden);
  return present(context, await store.update('mail_settings', saved, columns));
}

/** A test is not queued: its failure is its answer. */
async function sendTest(steps: Steps, input: Parsed<'mailSettings.test'>): Promise<Output<'mailSettings.test'>> {
  const { t } = steps.exchange;
  const { outlet, to } = await steps.read(async (context) => ({
    outlet: await outletOf(context),
    to: input.to || context.user.email,
  }));
  const { fillTemplate } = await import('../../../templates/mail/fill.ts');
  const { transmit } = await import('./transmit.ts');
  const wording = {
    subject: t(transportText.testSubject({ company: outlet.from.name })),
    content: t(transportText.testContent),
  };
  const envelope = { id: randomUUID(), name: 'test', to: { name: '', address: to }, attachments: [] };
  const failure = await transmit(outlet, { ...fillTemplate(wording, {}), ...envelope });
  if (failure) throw unavailable('mail-failed', transportText.testFailed({ reason: failure.reason }));
  return { to };
}

export const handlers: Handlers<'mailSettings'> = {
  get: async (context) => present(context, await savedSettings(context)),
  update,
  test: { staged: sendTest },
};
