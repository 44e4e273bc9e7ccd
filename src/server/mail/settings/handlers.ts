import { randomUUID } from 'node:crypto';
import type { MailSettings } from '../../../api/areas/mail/mail-settings.ts';
import type { Output, Parsed } from '../../../api/index.ts';
import { invalidField, unavailable } from '../../../domain/problem.ts';
import { transportText } from '../../../i18n/mail/rules.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers, Steps } from '../../core/handler.ts';
import { checkVersion } from '../../core/records.ts';
import { underWay } from '../../jobs/under-way.ts';
import type { Row } from '../../tables.ts';
import { outletOf, rightTo, savedSettings } from './outlet.ts';
import { transportColumns } from './transport-settings.ts';
import { listChoices, vouch, warnOfWithheldLinks } from './vouching.ts';

/** Someone is watching a test, and a port that expects TLS never greets. */
const TEST_GREETING_MS = 60_000;

async function present(context: Context, saved: Row<'mail_settings'> | undefined): Promise<MailSettings> {
  await warnOfWithheldLinks(context);
  return {
    version: saved?.version ?? 1,
    url: saved?.url ?? '',
    has_password: Boolean(saved?.password),
    from: saved?.sender ?? '',
    server_url: saved?.server_url ?? '',
    overridden: Boolean(context.options.mailUrl),
    token_url: saved?.token_url ?? '',
    client_id: saved?.client_id ?? '',
    scope: saved?.scope ?? '',
    has_client_secret: Boolean(saved?.client_secret),
    has_refresh_token: Boolean(saved?.refresh_token),
  };
}

async function update(context: Context, fields: Parsed<'mailSettings.update'>): Promise<MailSettings> {
  const { store, options } = context;
  const saved = (await savedSettings(context)) ?? (await store.insert('mail_settings', {}, { audited: false }));
  checkVersion(saved, fields.version);
  const { from: sender, server_url } = fields;
  const columns = { ...transportColumns(context, saved, fields), sender, server_url };
  if (options.mailUrl && fields.url) context.notify('overridden', transportText.overridden);
  const changed = await store.update('mail_settings', saved, columns);
  if (sender && sender !== saved.sender && (await rightTo(context, changed, sender)) === 'taken')
    throw invalidField('from', transportText.anothersAddress);
  return present(context, changed);
}

/** A test is not queued: its failure is its answer. */
async function sendTest(steps: Steps, input: Parsed<'mailSettings.test'>): Promise<Output<'mailSettings.test'>> {
  const { t, options } = steps.exchange;
  const { outlet, to } = await steps.read(async (context) => {
    await warnOfWithheldLinks(context);
    return { outlet: await outletOf(context), to: input.to || context.user.email };
  });
  const { fillTemplate } = await import('../../../../templates/mail/fill.ts');
  const { transmit } = await import('../transport/transmit.ts');
  const wording = {
    subject: t(transportText.testSubject({ company: outlet.from.name })),
    content: t(transportText.testContent),
  };
  const envelope = { id: randomUUID(), name: 'test', to: { name: '', address: to }, attachments: [] };
  const mailWaits = { greeting: TEST_GREETING_MS, ...options.mailWaits };
  const installation = { ...steps.installation, options: { ...options, mailWaits } };
  const failure = await underWay(
    installation,
    transmit(installation, outlet, { ...fillTemplate(wording, {}), ...envelope }),
  );
  if (!failure) return { to };
  const { reason, isUnconfirmed } = failure;
  if (isUnconfirmed) throw unavailable('mail-unconfirmed', transportText.testUnconfirmed({ reason }));
  throw unavailable('mail-failed', transportText.testFailed({ reason }));
}

export const handlers: Handlers<'mailSettings'> = {
  get: async (context) => present(context, await savedSettings(context)),
  update,
  test: { staged: sendTest },
  choices: listChoices,
  vouch,
};
