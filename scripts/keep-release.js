// Records what the built command offers in test/fixtures/. It takes another build's launcher as its argument.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './sources.js';
import { labelsOf, surfaceOf } from './surface.js';

const launcher = process.argv[2] ?? join(root, 'bin', 'comptoir.js');

const surface = join(root, 'test', 'fixtures', 'released.txt');
const kept = new Set(readFileSync(surface, 'utf8').split('\n'));
appendFileSync(
  surface,
  [...(await surfaceOf(launcher))].flatMap((line) => (kept.has(line) ? [] : `${line}\n`)).join(''),
);

const labels = join(root, 'test', 'fixtures', 'released-labels.json');
writeFileSync(labels, `${JSON.stringify(await labelsOf(launcher), null, 2)}\n`);
