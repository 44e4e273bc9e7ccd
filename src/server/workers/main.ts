// A worker process of `comptoir serve`. It is given one order at a time.
import { loadAllEndpoints } from '../../api/index.ts';
import { isProblem, Problem } from '../../domain/problem.ts';
import { workerText } from '../../i18n/core/serve.ts';
import { openBooks } from '../admin/companies/open-books.ts';
import type { Database } from '../db/database.ts';
import { letters } from '../letters.ts';
import { edition, type Order, type Outcome } from './orders.ts';
import { type TaskName, tasks } from './tasks.ts';

let database: Database | undefined;

async function carryOut<N extends TaskName>(order: Order<N>): Promise<Outcome<N>> {
  try {
    if (order.edition !== edition) throw new Problem(500, 'restart-needed', workerText.upgraded);
    const { task, input, options } = order;
    database ??= await openBooks(options.database);
    return { output: await tasks[task](input, { database, options, letters }) };
  } catch (error) {
    if (!isProblem(error)) return { bug: error instanceof Error ? error : new Error(String(error)) };
    const { status, code, detail, errors } = error;
    return { problem: { status, code, detail, errors } };
  }
}

// Ctrl-C and systemd signal every process of the server, which lets the work under way finish and then ends this one.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
process.on('disconnect', () => process.exit());
process.on('message', async (order: Order) => process.send?.(await carryOut(order)));
void loadAllEndpoints();
