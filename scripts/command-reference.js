// Writes docs/command-reference.md from the built command. With --check, fails if it is out of date.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const launcher = fileURLToPath(new URL('../bin/comptoir.js', import.meta.url));
const target = new URL('../docs/command-reference.md', import.meta.url);

const [, ...pages] = JSON.parse(
  execFileSync(process.execPath, [launcher, '__pages'], { encoding: 'utf8', maxBuffer: 2 ** 24 }),
);
const lines = pages.map(({ path, arguments: operands, summary }) => {
  const usage = [...path, operands].join(' ').trim();
  return path.length === 1
    ? `- **\`${usage}\`**: ${summary}`
    : `${'  '.repeat(path.length - 1)}- \`${usage}\`: ${summary}`;
});

const reference = `# Command reference

One line for each command. \`comptoir COMMAND --help\` gives its flags and examples, and
[The command line](commands.md) explains what they have in common. This page is generated from the built command.

${lines.join('\n')}
`;

if (!process.argv.includes('--check')) writeFileSync(target, reference);
else if (readFileSync(target, 'utf8') !== reference) {
  process.stderr.write('docs/command-reference.md is out of date. Run “node scripts/command-reference.js”.\n');
  process.exitCode = 1;
}
