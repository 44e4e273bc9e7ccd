import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { commandHome } from '../../support/command.ts';

/** Makes the pipes pass for a terminal, which stays open until the signal. */
function asTerminal(signal) {
  const source = `
    for (const stream of [process.stdin, process.stdout]) Object.assign(stream, { isTTY: true, columns: 80, rows: 24 });
    process.stdin.setRawMode = (isRaw) => Object.assign(process.stdin, { isRaw });
    const alive = setInterval(() => {}, 1000);
    process.on('${signal}', () => clearInterval(alive));`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(source)}` };
}

test.each([
  ['SIGHUP', 129],
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s restores the terminal and exits with %i', async (signal, expected) => {
  const home = commandHome();
  onTestFinished(home.close);
  const { child, output, finished } = home.start('open /', { env: asTerminal(signal) });
  while (!output.stdout.includes('Welcome')) await once(child.stdout, 'data');
  child.kill(signal);
  const { code, stdout } = await finished;
  expect(code).toBe(expected);
  expect(stdout.endsWith('\x1b[?1049l')).toBe(true);
});
