import { loadAllEndpoints } from '../../../../src/api/index.ts';
import { recordTables } from '../../../../src/server/tables.ts';
import { inputsFor } from '../../access/inputs.ts';

/** Gives a row to each table that has none, if an area of the same name can create one from its schema alone. */
export async function addPlainRows(firm) {
  const endpoints = new Map(await loadAllEndpoints());
  const query = (statement) => firm.inTransaction(({ run }) => run(statement));
  const world = { query, tables: recordTables.map((name) => ({ name })) };
  for (const table of recordTables) {
    const name = `${table.replace(/_(.)/g, (_, letter) => letter.toUpperCase())}.create`;
    if (!endpoints.has(name) || (await query(`select id from ${table} limit 1`)).length > 0) continue;
    const [input] = await inputsFor(world, { company: 1, user: { id: 1 } }, { name, ...endpoints.get(name) });
    await firm.call(name, input);
  }
}
