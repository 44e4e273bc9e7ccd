import { randomUUID } from 'node:crypto';

/** Set to run the server's tests on PostgreSQL, as `scripts/with-postgres.sh` does. */
export const postgresUrl = process.env.COMPTOIR_TEST_DATABASE_URL || undefined;

export async function clusterQuery(statement: string) {
  const { default: pg } = await import('pg');
  const client = new pg.Client(postgresUrl);
  await client.connect();
  try {
    return (await client.query(statement)).rows;
  } finally {
    await client.end();
  }
}

/** A new database of the test cluster: empty, or a copy of the one named. */
export async function emptyPostgres(template = 'template0') {
  const name = `${process.env.COMPTOIR_TEST_RUN}_${randomUUID().replaceAll('-', '')}`;
  await clusterQuery(`create database ${name} template ${template}`);
  const url = new URL(String(postgresUrl));
  url.pathname = name;
  return { name, url: url.href, drop: () => clusterQuery(`drop database ${name} with (force)`) };
}
