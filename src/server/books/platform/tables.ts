import type { ExchangeStatus, exchangeKinds } from '../../../domain/platform/statuses.ts';
import { platformText as words } from '../../../i18n/books/platform.ts';
import type { Bit, CompanyRecord, Defaulted, Part, Parts, Records, Words } from '../../db/columns.ts';
import { byUser, goesWith, keeps, unchecked } from '../../db/columns.ts';
import type { LeaseColumns } from '../../jobs/lease.ts';

export const platform_settings: Records<
  CompanyRecord & {
    flow_url: string;
    token_url: string;
    directory_url: Words;
    client_id: string;
    client_secret: string;
    scope: Words;
    /** As JSON, by name. */
    headers: Words;
    /** Who connected it, and so owns the files of the bills that come. */
    user_id: number;
    /** A superadmin chose its addresses, so their names may lead to a private network. */
    by_superadmin: Defaulted<Bit>;
    /** How the token server last took the credentials. */
    basic_auth: Defaulted<Bit>;
    /** The latest change that the platform has listed, in milliseconds by its own clock. */
    read_until: Defaulted<number>;
    synced_at: number | null;
    /** The platform asked to be left alone until then. */
    retry_at: number | null;
    /** Why the last sync failed: a `Text` as JSON. */
    failure: string | null;
  }
> = {
  noun: words.settings,
  label: ['flow_url'],
  references: { user_id: byUser },
  secrets: ['client_secret', 'headers'],
  labels: {
    flow_url: words.flowUrl,
    directory_url: words.directoryUrl,
    headers: words.headers,
    by_superadmin: words.bySuperadmin,
    basic_auth: words.basicAuth,
    read_until: words.readUntil,
    synced_at: words.syncedAt,
  },
  checked: false,
  disposable: true,
};

/** One file that went to the platform or came from it, or that is still to. */
export const exchanges: Records<
  CompanyRecord & {
    direction: 'in' | 'out';
    kind: (typeof exchangeKinds)[number];
    status: Defaulted<ExchangeStatus>;
    /** The document's number. For what is not read yet, the name of its file. */
    about: string;
    /** A credit note's exchanges name its invoice too. */
    invoice_id: number | null;
    credit_note_id: number | null;
    bill_id: number | null;
    /** That of a status. */
    code: Words;
    /** What a status gives as its reason, or its amount: a `Text` as JSON. */
    reason: string | null;
    /** A `Detail` as JSON. */
    detail: Words;
    /** When a status was stated, or the platform took a document, as `YYYYMMDDHHMMSS`. */
    stated_at: Words;
    /** The flow address at which `flow_id` has its meaning. */
    platform: Words;
    flow_id: string | null;
    /** Ours, and the same on every attempt. It finds a flow whose answer was lost. */
    tracking_id: string | null;
    /** It was sent at least once, so the platform may have it. */
    handed_over: Defaulted<Bit>;
    /** Why it failed or was dropped: a `Text` as JSON. */
    failure: string | null;
  } & LeaseColumns
> = {
  noun: words.one,
  plural: words.exchanges,
  label: ['about'],
  searched: ['code'],
  references: {
    // What is issued is never deleted.
    invoice_id: unchecked('invoices'),
    credit_note_id: unchecked('credit_notes'),
    bill_id: keeps('bills'),
  },
  labels: {
    direction: words.direction,
    credit_note_id: words.creditNote,
    bill_id: words.kinds.bill,
    stated_at: words.statedAt,
    platform: words.flowUrl,
    flow_id: words.flowId,
    tracking_id: words.trackingId,
  },
  checked: false,
};

/** The bytes themselves, so that every attempt sends the same ones. */
export const exchange_files: Parts<
  Part & { exchange_id: number; name: string; size: number; sha256: string; bytes: Buffer }
> = {
  references: { exchange_id: goesWith('exchanges') },
  unlogged: true,
};
