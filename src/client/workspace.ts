import { join } from 'node:path';
import type { Me } from '../api/areas/people/session.ts';
import type { SampleOptions, SetUpInput } from '../api/set-up.ts';
import { isProblem, Problem } from '../domain/problem.ts';
import { workspaceText } from '../i18n/core/workspace.ts';
import { type Translate, translator } from '../i18n/text.ts';
import { type Client, createClient, type Transport } from './client.ts';
import { languageToSave } from './language.ts';
import { localTransport, openLocalServer, restoreLocally, type Server, type ServerOptions } from './local-transport.ts';
import { systemLanguage } from './locale.ts';
import { isLoopback } from './plain-http.ts';
import { createFolder, isPresent, profileFolder, readProfile, type SavedProfile, updateProfile } from './profile.ts';

export const SAMPLE_PROFILE = 'demo';

/** Flags, which win over the environment, which wins over the saved profile. */
export interface WorkspaceOptions {
  readonly env: NodeJS.ProcessEnv;
  readonly profile?: string | undefined;
  readonly language?: string | undefined;
}

export interface SignIn {
  readonly username: string;
  readonly password: string;
  /** Keeps the sign-in on disk. */
  readonly remember: boolean;
  /** A server for this profile to use from now on. */
  readonly url?: string | undefined;
}

/** A sign-in leaves this machine only for the server that gave it: a mistyped address must not be handed the token. */
function savedTokenFor({ token, tokenUrl }: SavedProfile, url: string | undefined): string | undefined {
  const originOf = (address = ''): string => (URL.canParse(address) ? new URL(address).origin : address);
  return !url || isLoopback(url) || originOf(url) === originOf(tokenUrl) ? token : undefined;
}

/** One profile in use: where its books are, who is signed in and in which language. Nothing opens until needed. */
export class Workspace {
  readonly profile: string;
  readonly folder: string;
  readonly client: Client;
  readonly #options: WorkspaceOptions;
  #saved: SavedProfile;
  #url: string | undefined;
  #token: string | undefined;
  #transport: Promise<Transport> | undefined;
  #server: Promise<Server> | undefined;

  constructor(options: WorkspaceOptions) {
    const { env } = options;
    this.#options = options;
    this.profile = options.profile || env.COMPTOIR_PROFILE || 'default';
    this.folder = profileFolder(this.profile, env);
    this.#saved = readProfile(this.folder);
    this.#url = env.COMPTOIR_URL || this.#saved.url;
    this.#token = env.COMPTOIR_TOKEN?.trim() || savedTokenFor(this.#saved, this.#url);
    this.client = createClient(
      { send: async (call) => (await this.#connect()).send(call), close: () => this.close() },
      { token: () => this.#token, renewed: (token) => this.#keepToken(token, this.#token === this.#saved.token) },
      () => this.language,
    );
  }

  /** The server that it calls, or undefined when it holds the database itself. */
  get url(): string | undefined {
    return this.#url;
  }

  get hasToken(): boolean {
    return this.#token !== undefined;
  }

  get language(): string {
    const { language, env } = this.#options;
    return language || env.COMPTOIR_LANG || this.#saved.language || systemLanguage(env);
  }

  get t(): Translate {
    return translator(this.language, this.language === this.#saved.language ? this.#saved.labels : undefined);
  }

  get serverOptions(): ServerOptions {
    const { env } = this.#options;
    return {
      database: env.COMPTOIR_DATABASE_URL
        ? { url: env.COMPTOIR_DATABASE_URL }
        : { file: join(this.folder, 'comptoir.db') },
      today: env.COMPTOIR_TODAY || undefined,
      mailUrl: env.COMPTOIR_MAIL_URL || undefined,
      uploadQuotaMegabytes: env.COMPTOIR_UPLOAD_QUOTA_MB || undefined,
    };
  }

  /** Another profile, with the same flags and environment. */
  withProfile(profile: string): Workspace {
    return new Workspace({ ...this.#options, profile });
  }

  /** The sample company's profile. It is always a local file, whatever the environment points at. */
  sample(): Workspace {
    const { COMPTOIR_URL, COMPTOIR_TOKEN, COMPTOIR_DATABASE_URL, COMPTOIR_MAIL_URL, ...env } = this.#options.env;
    return new Workspace({ ...this.#options, env, profile: SAMPLE_PROFILE });
  }

  /** Whether there is a server to call or a company on the database. */
  async isSetUp(): Promise<boolean> {
    return this.#url !== undefined || (this.#hasDatabase() && (await this.server()).isSetUp());
  }

  /** For the commands that work on the database itself. */
  async server(): Promise<Server> {
    const { profile, url } = this;
    if (!this.#server && !this.#hasDatabase())
      throw new Problem(
        401,
        'not-set-up',
        url ? workspaceText.databaseElsewhere({ profile, url }) : workspaceText.notSetUp({ profile }),
      );
    return this.#openServer();
  }

  /** Creates the company, and leaves its admin signed in. */
  async setUp(input: SetUpInput): Promise<void> {
    const server = await this.#createServer();
    await this.#keepToken(await server.setUp(input, this.language), true);
  }

  async setUpSample(options: SampleOptions): Promise<void> {
    const server = await this.#createServer();
    const mailFolder = join(this.folder, 'mail');
    await this.#keepToken(await server.setUpSample({ ...options, mailFolder }, this.language), true);
  }

  /** Makes the sample company or gets back into it. Books of someone's own under its name ask for their usual sign-in. */
  async openSample(options: SampleOptions): Promise<void> {
    await this.setUpSample(options).catch((error: unknown) => {
      if (options.as !== undefined || !isProblem(error) || error.status !== 409) throw error;
    });
  }

  /** Replaces the database with a backup. Answers where what it replaced is kept. */
  async restore(backup: string): Promise<string | undefined> {
    this.#prepareToHoldBooks();
    return restoreLocally({ backup, database: this.serverOptions.database, folder: this.folder });
  }

  /** Calls that server from now on. It is saved once someone signs in to it. */
  async connectTo(url: string): Promise<void> {
    await this.close();
    this.#url = url;
    this.#token = undefined;
  }

  async signIn({ url, ...credentials }: SignIn): Promise<Me> {
    if (url) await this.connectTo(url);
    this.#token = undefined;
    const { token } = await this.client.call('session.login', credentials);
    this.#token = token;
    const me = await this.client.call('session.me', {});
    const chosenUrl = this.#url === this.#options.env.COMPTOIR_URL && !url ? this.#saved.url : this.#url;
    await this.save({
      url: chosenUrl,
      token: credentials.remember ? token : undefined,
      tokenUrl: this.#url,
      ...(await languageToSave(this.client, me.language.code)),
    });
    return me;
  }

  /** The profile forgets the sign-in even when the server cannot be told. */
  async signOut(): Promise<void> {
    const wasSaved = this.#token === this.#saved.token;
    try {
      if (this.#token) await this.client.call('session.logout', {});
    } finally {
      this.#token = undefined;
      if (wasSaved && this.#saved.token) await this.save({ token: undefined });
    }
  }

  async save(changes: SavedProfile): Promise<void> {
    await updateProfile(this.folder, changes);
    this.#saved = { ...this.#saved, ...changes };
  }

  async close(): Promise<void> {
    const opened = [this.#url ? this.#transport : undefined, this.#server];
    this.#transport = undefined;
    this.#server = undefined;
    // What failed to open has been reported to whoever needed it.
    for (const opening of opened) await (await opening?.catch(() => undefined))?.close();
  }

  async #keepToken(token: string, onDisk: boolean): Promise<void> {
    this.#token = token;
    if (onDisk) await this.save({ token, tokenUrl: this.#url });
  }

  #hasDatabase(): boolean {
    const { database } = this.serverOptions;
    return 'url' in database || isPresent(database.file);
  }

  #prepareToHoldBooks(): void {
    if (this.#url)
      throw new Problem(409, 'already-set-up', workspaceText.usesServer({ profile: this.profile, url: this.#url }));
    createFolder(this.folder);
  }

  #createServer(): Promise<Server> {
    this.#prepareToHoldBooks();
    return this.#openServer();
  }

  #openServer(): Promise<Server> {
    this.#server ??= openLocalServer(this.serverOptions).catch((error: unknown) => {
      this.#server = undefined;
      throw error;
    });
    return this.#server;
  }

  async #connect(): Promise<Transport> {
    const url = this.#url;
    if (!url) return localTransport(await this.server());
    this.#transport ??= import('./http-transport.ts').then(({ httpTransport }) =>
      httpTransport(url, this.#options.env),
    );
    return this.#transport;
  }
}
