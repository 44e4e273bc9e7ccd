import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const launcher = fileURLToPath(new URL('../../bin/comptoir.js', import.meta.url));
export const PASSWORD = 'a long passphrase';

type Env = Record<string, string | undefined>;
type Options = { input?: string; env?: Env };

/** Splits a command line as a shell would, as far as quotes go. */
function words(line: string | string[]) {
  if (Array.isArray(line)) return line;
  return (line.match(/(?:'[^']*'|"[^"]*"|\S)+/g) ?? []).map((word) => word.replace(/'([^']*)'|"([^"]*)"/g, '$1$2'));
}

/**
 * The built command in a home of its own, which is also its working folder. It runs as cron would run it: no terminal
 * and none of the caller's environment. Call `close` when done.
 */
export function commandHome(baseEnv: Env = {}) {
  const home = mkdtempSync(join(tmpdir(), 'comptoir-'));
  const env = {
    PATH: process.env.PATH,
    COMPTOIR_HOME: home,
    COMPTOIR_LANG: 'en',
    COMPTOIR_TODAY: '2026-12-01',
    ...baseEnv,
  };
  const running = new Set<ReturnType<typeof start>>();

  function start(line: string | string[], options: Options = {}) {
    const child = spawn(process.execPath, [launcher, ...words(line)], { cwd: home, env: { ...env, ...options.env } });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (chunk) => {
        output[name] += chunk;
      });
    }
    child.stdin.on('error', () => undefined).end(options.input);
    const finished = once(child, 'close').then(([code]) => {
      running.delete(started);
      return { code: code as number | null, ...output };
    });
    const started = { child, output, finished };
    running.add(started);
    return started;
  }

  /** Answers `{ code, stdout, stderr }`, whatever the exit code. */
  const run = (line: string | string[], options?: Options) => start(line, options).finished;

  /** Answers stdout without its last line break, and throws unless the command succeeds. */
  async function ok(line: string | string[], options?: Options) {
    const { code, stdout, stderr } = await run(line, options);
    if (code !== 0) throw new Error(`comptoir ${words(line).join(' ')} exited with ${code}\n${stderr}`);
    return stdout.replace(/\n$/, '');
  }

  const json = async (line: string | string[], options?: Options) =>
    JSON.parse(await ok([...words(line), '--json'], options));

  /** Sets up Atelier Nord, and leaves its admin `claire` signed in. */
  const init = (flags = '') =>
    ok(
      `init --company 'Atelier Nord' --country FR --admin claire --email claire@example.com --password-stdin ${flags}`,
      { input: `${PASSWORD}\n` },
    );

  /** Starts a server on this home's database, on a port that the system picks. */
  async function serve(flags = '', options?: Options) {
    const server = start(`serve --port 0 ${flags}`, options);
    const url = await new Promise<string>((resolve, reject) => {
      server.child.stderr.on('data', () => {
        const found = server.output.stderr.match(/https?:\/\/\S+:\d+/);
        if (found) resolve(found[0]);
      });
      server.finished.then(({ stderr }) => reject(new Error(`The server did not start\n${stderr}`)));
    });
    function stop(signal: NodeJS.Signals = 'SIGTERM') {
      server.child.kill(signal);
      return server.finished;
    }
    return { ...server, url, stop };
  }

  async function close() {
    for (const { child, finished } of [...running]) {
      child.kill('SIGKILL');
      await finished;
    }
    rmSync(home, { recursive: true, force: true });
  }

  return { home, env, start, run, ok, json, init, serve, close };
}
