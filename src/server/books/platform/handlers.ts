import type { Output, Parsed } from '../../../api/index.ts';
import { refused, unavailable } from '../../../domain/problem.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { platformText } from '../../../i18n/books/platform.ts';
import { platformRuleText as words } from '../../../i18n/books/platform-rules.ts';
import { spellPlatformStatus } from '../../../i18n/sales/platform-statuses.ts';
import { joined, verbatim } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers, Staged, Steps } from '../../core/handler.ts';
import { listPage, whereGiven } from '../../core/listing.ts';
import { filterId, find } from '../../core/lookup.ts';
import { demandPermission, failureFor } from '../../core/staging.ts';
import { runRound } from '../../jobs/round.ts';
import { tryToDeliver } from '../../mail/queue/queue.ts';
import { Failed } from '../../outside/failure.ts';
import { presentCreditNote } from '../../sales/credit-notes/present.ts';
import { issue } from '../../sales/invoices/issue.ts';
import { presentPlatformStatus } from '../../sales/invoices/platform-status.ts';
import { presentInvoice } from '../../sales/invoices/present.ts';
import { cancel, renew } from './by-hand.ts';
import { type Exchange, fileOf, presentExchange } from './exchanges.ts';
import { syncPlatform } from './job.ts';
import { mailIfAbroad, queueCreditNote, queueInvoice } from './queue.ts';
import { connect, connectedSettings, isFictitious, ownSiren, presentSettings, savedSettings } from './settings.ts';

async function sendNow(steps: Steps, ids: readonly number[]): Promise<void> {
  const [problem] = (await (await import('./hand-over.ts')).handOver(steps, ids)).values();
  if (problem) throw problem;
}

/** Queues a document in one transaction, hands it over, and answers it as it then is. */
function transmitting<In extends { id: string }, Out>(
  queue: (context: Context, input: In) => Promise<readonly [id: number, exchange: Exchange | undefined]>,
  present: (context: Context, id: number) => Promise<Out>,
): Staged<In, Out> {
  return {
    staged: async (steps, input) => {
      const { id, exchangeId, mailId } = await steps.commit(async (context) => {
        await connectedSettings(context);
        const [id, exchange] = await queue(context, input);
        return { id, exchangeId: exchange?.id, mailId: exchange && (await mailIfAbroad(context, exchange)) };
      });
      await tryToDeliver(steps, mailId ? [mailId] : []);
      await sendNow(steps, exchangeId ? [exchangeId] : []);
      return steps.read((context) => present(context, id));
    },
  };
}

/** Says what a document that has just come to need attention is waiting for. */
async function noteTrouble(context: Context, { invoice_id, credit_note_id }: Exchange): Promise<void> {
  const { store } = context;
  if (invoice_id === null) return;
  const row = await (credit_note_id === null
    ? store.get('invoices', invoice_id)
    : store.get('credit_notes', credit_note_id));
  const status = presentPlatformStatus(context, credit_note_id === null ? 'invoice' : 'credit-note', row);
  if (status?.nextStep)
    context.notify(`platform-${status.name}`, joined([verbatim(row.number), spellPlatformStatus(status)], ' · '));
}

async function sync(steps: Steps): Promise<Output<'platform.sync'>> {
  const { installation, exchange: request } = steps;
  const companyId = await steps.read(async (context) => {
    if (isFictitious(context.company, await connectedSettings(context))) context.notify('unchanged', words.sample);
    return context.company.id;
  });
  const { syncCompany } = await import('./sync.ts');
  const job = {
    ...syncPlatform,
    due: async () => [companyId],
    run: () => syncCompany(installation, companyId, { onlyIfDue: false }),
  };
  const pieces = await runRound(installation, job);
  const errors = pieces.flatMap((piece) => (piece.outcome === 'failed' ? failureFor(request.t, piece.problem) : []));
  return steps.read(async (context) => {
    const ids = [...new Set(pieces.flatMap(({ id }) => id ?? []))].sort((a, b) => a - b);
    const exchanges = await Promise.all(ids.map((id) => context.store.get('exchanges', id)));
    const bySubject = new Map(exchanges.map((one) => [`${one.invoice_id} ${one.credit_note_id}`, one]));
    for (const one of bySubject.values()) await noteTrouble(context, one);
    return { rows: await Promise.all(exchanges.map((one) => presentExchange(context, one))), errors };
  });
}

/** It asks what a sync and a transmission would, and sends nothing. */
async function test(steps: Steps): Promise<Output<'platform.test'>> {
  const { settings, company } = await steps.read(async (context) => ({
    settings: await connectedSettings(context),
    company: context.company,
  }));
  if (isFictitious(company, settings))
    return { notices: [{ code: 'sample', message: steps.exchange.t(words.sample) }] };
  const connection = new (await import('./connection.ts')).Connection(steps.installation, settings);
  const { searchFlows, activeAddresses } = await import('./flows.ts');
  try {
    await searchFlows(connection, { updatedAfter: new Date().toISOString() });
    if (settings.directory_url) await activeAddresses(connection, ownSiren(company));
    return {};
  } catch (error) {
    if (!(error instanceof Failed)) throw error;
    const { reason, scope } = error.failure;
    const isWrong = scope === 'final' || error instanceof (await import('../../outside/token-request.ts')).TurnedDown;
    throw isWrong ? refused('platform-refused', reason) : unavailable('platform-unavailable', reason);
  }
}

export const handlers: Handlers<'platform'> = {
  transmitInvoice: transmitting(
    async (context, { id, strict }: Parsed<'platform.transmitInvoice'>) => {
      let invoice = await find(context, 'invoices', id);
      if (invoice.stage === InvoiceStatus.draft) {
        await demandPermission(context, 'invoices.markSent');
        invoice = await issue(context, invoice, { strict });
      }
      return [invoice.id, await queueInvoice(context, invoice)];
    },
    async (context, id) => presentInvoice(context, await context.store.get('invoices', id)),
  ),
  transmitCreditNote: transmitting(
    async (context, { id }) => {
      const note = await find(context, 'credit_notes', id);
      return [note.id, await queueCreditNote(context, note)];
    },
    async (context, id) => presentCreditNote(context, await context.store.get('credit_notes', id)),
  ),
  sync: { staged: sync },
  list: async (context, { status, direction, kind, invoice, ...paging }) =>
    listPage(context, paging, {
      table: 'exchanges',
      query: whereGiven(context.store.from('exchanges'), {
        ...{ status, direction, kind },
        invoice_id: await filterId(context, 'invoices', invoice, 'invoice'),
      }),
      sorts: { id: 'id', kind: 'kind', about: 'about', status: 'status', created: 'id' },
      present: presentExchange,
    }),
  get: async (context, { id }) => presentExchange(context, await find(context, 'exchanges', id)),
  export: async (context, { id }) => {
    const exchange = await find(context, 'exchanges', id);
    const file = await fileOf(context, exchange);
    if (!file) throw refused('no-file', words.nothingKept);
    const type = file.bytes.subarray(0, 5).toString() === '%PDF-' ? 'pdf' : 'xml';
    const fileName = `${exchange.id}-${file.name.replace(/\.(pdf|xml)$/i, '')}.${type}`;
    return { fileName, contentType: `application/${type}`, bytes: file.bytes };
  },
  retry: {
    staged: async (steps, input) => {
      const { id, status } = await steps.commit(async (context) => {
        await connectedSettings(context);
        const { id, status } = await renew(context, await find(context, 'exchanges', input.id));
        return { id, status };
      });
      await sendNow(steps, status === 'waiting' ? [id] : []);
      return steps.read(async (context) => presentExchange(context, await context.store.get('exchanges', id)));
    },
  },
  cancel: async (context, { id }) =>
    presentExchange(context, await cancel(context, await find(context, 'exchanges', id))),
  settings: async (context) => presentSettings(context, await savedSettings(context)),
  connect: async (context, fields) => presentSettings(context, await connect(context, fields)),
  disconnect: async (context) => {
    const saved = await savedSettings(context);
    if (saved) await context.store.remove('platform_settings', saved);
    else context.notify('unchanged', platformText.notConnected);
    return presentSettings(context, undefined);
  },
  test: { staged: test },
};
