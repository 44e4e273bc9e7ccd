import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  bareNodeMs,
  comptoir,
  environment,
  fixed,
  interleave,
  isInstalled,
  median,
  percentile,
  printTable,
} from './measure.js';

const KEYS = 200;

const SMALL = 'cols 80 rows 24';
const WITH_PREVIEW = 'cols 140 rows 40';

const TERMINAL = { TERM: 'xterm-256color' };

/** A command on a real terminal, which util-linux's `script` provides. */
function onTerminal(line, size) {
  const words = comptoir(line).map((word) => `'${word}'`);
  return ['script', '-qefc', `stty ${size}; exec ${words.join(' ')}`, '/dev/null'];
}

function openConsole(home, route, size) {
  const [program, ...args] = onTerminal(`open ${route}`, size);
  const child = spawn(program, args, { env: environment(home, TERMINAL) });
  child.stdout.setEncoding('utf8');
  const drawn = (pattern) =>
    new Promise((resolve) => {
      let seen = '';
      const look = (chunk) => {
        seen += chunk;
        if (!pattern.test(seen)) return;
        child.stdout.off('data', look);
        resolve();
      };
      child.stdout.on('data', look);
    });
  async function timed(key, pattern) {
    const start = performance.now();
    const frame = drawn(pattern);
    child.stdin.write(key);
    await frame;
    return performance.now() - start;
  }
  async function quit() {
    child.stdin.write('q');
    await once(child, 'close');
  }
  return { drawn, timed, quit };
}

async function firstFrameMs(home, route, size = SMALL, data = /INV-\d/) {
  const start = performance.now();
  const ui = openConsole(home, route, size);
  await ui.drawn(data);
  const ms = performance.now() - start;
  await ui.quit();
  return ms;
}

/** Until its figures are drawn. In a pipe, the command prints none. */
async function customerPageMs(home) {
  const [program, ...args] = onTerminal('customer view client7', SMALL);
  const start = performance.now();
  const child = spawn(program, args, { env: environment(home, TERMINAL) });
  let ms;
  child.stdout.on('data', (chunk) => {
    if (chunk.includes('Owes')) ms = performance.now() - start;
  });
  await once(child, 'close');
  if (!ms) throw new Error('The customer’s page had no figures');
  return ms;
}

async function keyTimes(home, size) {
  const ui = openConsole(home, '/income/invoices', size);
  await ui.drawn(/INV-\d/);
  const moves = [];
  const pages = [];
  for (let count = 0; count < KEYS; count += 1) moves.push(await ui.timed(count % 20 < 10 ? 'j' : 'k', /▸/));
  // A key that comes once the preview has been read, as a person's does.
  for (let count = 0; size === WITH_PREVIEW && count < 9; count += 1) {
    const previewed = ui.drawn(/Payment due/);
    moves.push(await ui.timed('j', /▸/));
    await previewed;
  }
  for (let page = 1; page <= KEYS / 4; page += 1)
    pages.push(await ui.timed('l', new RegExp(`Showing ${page * 20 + 1} `.replace(/(\d)(\d{3} )/, '$1,?$2'))));
  await ui.quit();
  return { moves, pages };
}

export async function benchConsole({ large: { home } }) {
  if (!isInstalled('script')) return console.log('\nThe console is left out: it needs util-linux’s `script`.');
  const { bareMs, medians } = await interleave(
    [
      () => firstFrameMs(home, '/income/invoices'),
      () => firstFrameMs(home, '/'),
      () => firstFrameMs(home, '/income/invoices', WITH_PREVIEW),
      () => firstFrameMs(home, '/business/customers/client7/view', SMALL, /Owes/),
      () => customerPageMs(home),
    ],
    7,
  );
  const { moves, pages } = await keyTimes(home, SMALL);
  const previewing = await keyTimes(home, WITH_PREVIEW);
  const nodeMs = median(Array.from({ length: 11 }, bareNodeMs));
  const row = (name, ms, unit, target) => [name, fixed(ms), fixed(ms / unit, 2), target];
  printTable(
    'Console',
    ['Work', 'ms', '× node', 'Target'],
    [
      row('First frame with data: the invoice list', medians[0], bareMs, 14),
      row('First frame with data: the dashboard', medians[1], bareMs, 14),
      row('First frame with data: a customer’s page', medians[3], bareMs, 14),
      row('`customer view` with its figures, on a terminal', medians[4], bareMs, 6),
      row('Key to frame, moving in a list, 95th percentile', percentile(moves, 0.95), nodeMs, 1),
      row('Key to frame, turning a page, 95th percentile', percentile(pages, 0.95), nodeMs, 1),
      row('With the preview: first frame of the invoice list', medians[2], bareMs, 14),
      row('With the preview: moving, 95th percentile', percentile(previewing.moves, 0.95), nodeMs, 1),
      row('With the preview: turning a page, 95th percentile', percentile(previewing.pages, 0.95), nodeMs, 1),
    ],
  );
}
