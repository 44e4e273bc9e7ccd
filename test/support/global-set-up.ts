import { randomBytes } from 'node:crypto';
import { isBuilt } from '../../scripts/sources.js';
import { clusterQuery, postgresUrl } from './database.ts';

/** Starts the name of each database that this run makes. */
const run = `test_${randomBytes(4).toString('hex')}`;

export async function setup() {
  if (!isBuilt()) await import('../../scripts/build.js');
  process.env.COMPTOIR_TEST_RUN = run;
  // A throw-away cluster need not outlive a power cut.
  if (process.env.COMPTOIR_TEST_PG_CTL) {
    await clusterQuery('alter system set fsync = off');
    await clusterQuery('select pg_reload_conf()');
  }
}

export async function teardown() {
  if (!postgresUrl) return;
  for (const { datname } of await clusterQuery(`select datname from pg_database where starts_with(datname, '${run}')`))
    await clusterQuery(`drop database ${datname} with (force)`);
}
