import { randomUUID } from 'node:crypto';

/** Set to run the server's tests on PostgreSQL, as `scripts/with-postgres.sh` does. */
export const postgresUrl = process.env.COMPTOIR_TEST_DATABASE_URL || undefined;

async function postgresQuery(url: string, statement: string) {
  const { default: pg } = await import('pg');
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(statement)).rows;
  } finally {
    await client.end();
  }
}

/** An empty schema of the test cluster. To the product it is a database of its own, and it is far quicker to make. */
export async function emptyPostgres() {
  const cluster = String(postgresUrl);
  const schema = `test_${randomUUID().replaceAll('-', '')}`;
  await postgresQuery(cluster, `create schema ${schema}`);
  const url = new URL(cluster);
  url.searchParams.set('options', `-c search_path=${schema}`);
  return { url: url.href, drop: () => postgresQuery(cluster, `drop schema ${schema} cascade`) };
}
