// Takes a checkout from whatever state it is in to a built program, and skips what is done.
import { installIfNeeded } from './install.js';
import { isBuilt } from './sources.js';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Comptoir needs Node 20.19 or later, and this is ${process.version}.`);
  process.exit(1);
}

installIfNeeded();
if (!isBuilt()) {
  console.error('Building…');
  await import('./build.js');
}
