import { isBuilt } from '../../scripts/sources.js';

export async function setup() {
  if (!isBuilt()) await import('../../scripts/build.js');
}
