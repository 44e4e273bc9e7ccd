// Writes docs/command-reference.md from the help of the built command. With --check, fails if it is out of date.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const launcher = fileURLToPath(new URL('../bin/comptoir.js', import.meta.url));
const target = new URL('../docs/command-reference.md', import.meta.url);

const pages = JSON.parse(
  execFileSync(process.execPath, [launcher, '__pages'], { encoding: 'utf8', maxBuffer: 2 ** 24 }),
);
const sections = pages.map(({ path, help }) => {
  const heading = '#'.repeat(Math.max(2, path.length + 1));
  return `${heading} ${['comptoir', ...path].join(' ')}\n\n\`\`\`text\n${help}\n\`\`\`\n`;
});
const contents = pages.filter(({ path }) => path.length === 1).map(({ path }) => `[${path}](#comptoir-${path})`);

const reference = `# Command reference

The help of every command. [The command line](commands.md) explains what they have in common.
\`node scripts/command-reference.js\` generates this page from the built command.

${contents.join(' ·\n')}

${sections.join('\n')}`;

if (!process.argv.includes('--check')) writeFileSync(target, reference);
else if (readFileSync(target, 'utf8') !== reference) {
  process.stderr.write('docs/command-reference.md is out of date. Run “node scripts/command-reference.js”.\n');
  process.exitCode = 1;
}
