import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { invalid, Problem } from '../domain/problem.ts';
import { workspaceText } from '../i18n/core/workspace.ts';
import type { Labels } from '../i18n/text.ts';

/** What a profile remembers between runs. */
export interface SavedProfile {
  readonly url?: string | undefined;
  readonly token?: string | undefined;
  /** The server that gave the token, unless it was this profile's own database. */
  readonly tokenUrl?: string | undefined;
  readonly language?: string | undefined;
  /** Of an added language, kept here so that a command can speak it before it reaches the server. */
  readonly labels?: Labels | undefined;
}

const FILE_STEM = 'profile';

function dataFolder(env: NodeJS.ProcessEnv): string {
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  if (process.platform === 'win32') return env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local');
  return env.XDG_DATA_HOME || join(homedir(), '.local', 'share');
}

export function profileFolder(name: string, env: NodeJS.ProcessEnv): string {
  if (!/^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u.test(name)) throw invalid(workspaceText.badProfileName({ name }));
  return join(env.COMPTOIR_HOME || join(dataFolder(env), 'comptoir'), name);
}

/** What the system said of a path in the profile, as a `Problem`. */
function unusable(error: unknown, path: string): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!code || !syscall) return error;
  const isFull = code === 'ENOSPC' || code === 'EDQUOT';
  return new Problem(
    500,
    'local-file',
    isFull ? workspaceText.diskFull({ path }) : workspaceText.unusable({ path, code }),
  );
}

/** A file that cannot be looked at is not taken for a missing one. */
export function isPresent(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    throw unusable(error, path);
  }
}

export function createFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw unusable(error, folder);
  }
}

/** Reads the file itself: loading conf would add a third to the time of a short command. */
export function readProfile(folder: string): SavedProfile {
  const path = join(folder, `${FILE_STEM}.json`);
  try {
    const saved: unknown = JSON.parse(readFileSync(path, 'utf8'));
    if (isSavedProfile(saved)) return saved;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return {};
    if (!(error instanceof SyntaxError)) throw unusable(error, path);
  }
  throw new Problem(500, 'damaged-profile', workspaceText.damagedProfile({ path }));
}

function isSavedProfile(saved: unknown): saved is SavedProfile {
  if (typeof saved !== 'object' || saved === null || Array.isArray(saved)) return false;
  const { url, token, tokenUrl, language } = saved as Record<string, unknown>;
  return [url, token, tokenUrl, language].every((value) => value === undefined || typeof value === 'string');
}

/** An undefined value forgets its key. */
export async function updateProfile(folder: string, changes: SavedProfile): Promise<void> {
  const { default: Conf } = await import('conf');
  createFolder(folder);
  try {
    const store = new Conf<Record<string, unknown>>({ cwd: folder, configName: FILE_STEM, configFileMode: 0o600 });
    store.store = { ...store.store, ...changes };
  } catch (error) {
    throw unusable(error, folder);
  }
}
