import { dirname } from 'node:path';
import type { Answer, Call } from '../api/core/call.ts';
import type { SampleOptions, SetUpInput } from '../api/set-up.ts';
import type { Restore } from './admin/backup/restore.ts';
import type { CheckReport } from './admin/check/check.ts';
import { openBooks } from './admin/companies/open-books.ts';
import { loadHandler } from './areas.ts';
import { checkToday } from './core/clock.ts';
import type { Installation } from './core/context.ts';
import { sweep } from './db/sweep.ts';
import { dispatch } from './dispatch.ts';
import { uploadQuotaBytes } from './files/quota-setting.ts';
import type { Listener, ListenOptions } from './http/listen.ts';
import { letters } from './letters.ts';
import type { ServerOptions } from './options.ts';
import { keepPermissionsCurrent } from './people/permissions/upgrade.ts';

export type { ListenOptions, ServerOptions };

/** All that the layers above can ask of the server. */
export interface Server {
  /** Never throws: a refusal or a failure is an answer. */
  dispatch(call: Call): Promise<Answer>;
  isSetUp(): Promise<boolean>;
  /** Creates the first company, and answers its admin's token. */
  setUp(input: SetUpInput, language: string): Promise<string>;
  setUpSample(options: SampleOptions & { readonly mailFolder: string }, language: string): Promise<string>;
  /** Serves the API over HTTP. */
  listen(options: ListenOptions): Promise<Listener>;
  check(): Promise<CheckReport>;
  /** `home` is the profile's folder, from which the next run finds what a killed backup left. */
  backUp(file: string, home?: string): Promise<void>;
  resetPassword(username: string, password: string): Promise<{ isActive: boolean }>;
  close(): Promise<void>;
}

/** Opens the database, creating or migrating it as needed. */
export async function openServer(options: ServerOptions): Promise<Server> {
  checkToday(options.today);
  if ('file' in options.database) sweep(dirname(options.database.file));
  uploadQuotaBytes(options);
  const database = await openBooks(options.database);
  const installation: Installation = { database, options, letters };
  try {
    await keepPermissionsCurrent(database);
  } catch (error) {
    await database.close();
    throw error;
  }
  return {
    dispatch: (call) => dispatch(installation, call),
    isSetUp: async () => (await import('./admin/companies/set-up.ts')).isSetUp(installation),
    setUp: async (input, language) =>
      (await import('./admin/companies/set-up.ts')).setUp(installation, input, language),
    setUpSample: async (sample, language) =>
      (await import('./admin/sample/index.ts')).setUpSample(installation, loadHandler, sample, language),
    listen: async (where) => (await import('./http/service.ts')).serve(installation, where),
    check: async () => (await import('./admin/check/check.ts')).check(installation),
    backUp: async (file, home) => (await import('./admin/backup/backup.ts')).backUp(installation, file, home),
    resetPassword: async (username, password) =>
      (await import('./admin/recovery/reset-password.ts')).resetPassword(database, username, password),
    close: () => database.close(),
  };
}

/** Needs no open server, since what it replaces may be too damaged to open. Answers where that is kept. */
export async function restoreBackup(request: Restore): Promise<string | undefined> {
  return (await import('./admin/backup/restore.ts')).restore(request);
}
