import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const launcher = fileURLToPath(new URL('../../bin/comptoir.js', import.meta.url));

export const GNU_TIME = '/usr/bin/time';

/** Without the caller's environment: NODE_EXTRA_CA_CERTS alone triples Node's start. */
export function environment(home, more = {}) {
  return { PATH: process.env.PATH, COMPTOIR_HOME: home, COMPTOIR_PROFILE: 'demo', COMPTOIR_LANG: 'en', ...more };
}

export function comptoir(line) {
  return [process.execPath, launcher, ...line.split(' ')];
}

export function run([program, ...args], env, options = {}) {
  const start = performance.now();
  const result = spawnSync(program, args, { env, encoding: 'utf8', maxBuffer: 2 ** 30, ...options });
  const ms = performance.now() - start;
  if (result.status !== 0) throw new Error(`${args.join(' ')} failed\n${result.stderr ?? result.error}`);
  return { ms, stdout: result.stdout, stderr: result.stderr };
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)];
}

export const median = (values) => percentile(values, 0.5);

export function bareNodeMs() {
  return run([process.execPath, '-e', '0'], { PATH: process.env.PATH }).ms;
}

/**
 * Runs each of `jobs` once to warm it, and then `rounds` times, in turn and each after a `node -e 0`, so that whatever
 * else the machine does weighs on all alike. Answers the medians, in milliseconds.
 */
export async function interleave(jobs, rounds) {
  const bare = [];
  const times = jobs.map(() => []);
  for (const job of jobs) await job();
  for (let round = 0; round < rounds; round += 1) {
    for (const [index, job] of jobs.entries()) {
      bare.push(bareNodeMs());
      times[index].push(await job());
    }
  }
  return { bareMs: median(bare), medians: times.map(median) };
}

/** Peak resident memory, where GNU time is installed. */
export function peakMiB(command, env) {
  if (!existsSync(GNU_TIME)) return undefined;
  const { stderr } = run([GNU_TIME, '-f', '%M', ...command], env, { stdio: ['ignore', 'ignore', 'pipe'] });
  return Math.round(Number(stderr.trim().split('\n').at(-1)) / 1024);
}

export function isInstalled(program) {
  return spawnSync(program, ['--version']).status === 0;
}

export function printTable(title, header, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell ?? '').join(' | ')} |`;
  console.log(['', `## ${title}`, '', line(header), line(header.map(() => '---')), ...rows.map(line)].join('\n'));
}

export const fixed = (value, digits = 1) => value.toFixed(digits);
