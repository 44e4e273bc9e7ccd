import { sql } from 'kysely';
import { addDays, addYears, daysBetween } from '../../../../domain/calendar.ts';
import type { Stage } from '../stage.ts';
import { type Client, MOST_CUSTOMERS, signClient, workLastMonth } from './clientele.ts';
import { type Planned, writeInvoices } from './invoices.ts';
import { writeMovements } from './movements.ts';
import { addVendors, hireUpTo, writeAbsences } from './people.ts';
import { type Owed, writeBills, writeClaims } from './spending.ts';

const YEARS = 5;
const BATCH = 1000;
const MOST_TIMESHEETS = 1000;
const INVOICES_PER_CUSTOMER = 5;
const INVOICES_PER_ABSENCE = 10;
const INVOICES_PER_VENDOR = 500;
/** There are as many claims as bills. */
const INVOICES_PER_BILL = 5;
/** The last one in a hundred are drafts, and so is this one, which the examples issue. */
const EXAMPLE_DRAFT = 42;

/** Runs a part of the story in a transaction of its own. */
export type Act = (play: (stage: Stage) => Promise<void>) => Promise<void>;

function plan(stage: Stage, clients: readonly Client[], index: number, count: number): Planned[] {
  const start = addYears(stage.today, -YEARS);
  const date = addDays(start, Math.ceil((daysBetween(start, stage.today) * (index + 1)) / count));
  const client = clients[stage.between(0, clients.length - 1)];
  return client ? [{ client, date, isDraft: index + 1 === EXAMPLE_DRAFT || index >= count * 0.99 }] : [];
}

function owedTo(stage: Stage, creditors: readonly number[], invoices: readonly Planned[]): Owed[] {
  return invoices
    .filter((_, index) => index % INVOICES_PER_BILL === 0)
    .map(({ date }) => ({ date, creditorId: creditors[stage.between(0, creditors.length - 1)] ?? 0 }));
}

/**
 * A firm with `count` invoices over five years, and bills, claims and absences in proportion, to try the product at
 * size. The books are whole after each batch.
 */
export async function playLargeFirm(act: Act, count: number): Promise<void> {
  const clients: Client[] = [];
  const people: number[] = [];
  const vendors: number[] = [];
  await act(async (stage) => {
    const start = addYears(stage.today, -YEARS);
    const customers = Math.min(MOST_CUSTOMERS, Math.ceil(count / INVOICES_PER_CUSTOMER));
    while (clients.length < customers) clients.push(await signClient(stage, clients.length, start));
    const working = clients.slice(0, MOST_TIMESHEETS);
    people.push(...(await hireUpTo(stage, working.length, start)));
    for (const [index, client] of working.entries()) await workLastMonth(stage, client, people[index] ?? 0);
    await writeAbsences(stage, people, YEARS * 12, Math.ceil(count / INVOICES_PER_ABSENCE));
    vendors.push(...(await addVendors(stage, Math.floor(count / INVOICES_PER_VENDOR), start)));
  });
  for (let done = 0; done < count; done += BATCH) {
    await act(async (stage) => {
      stage.request.onProgress?.(done, count);
      const batch = Array.from({ length: Math.min(BATCH, count - done) }, (_, index) =>
        plan(stage, clients, done + index, count),
      ).flat();
      await writeMovements(stage, await writeInvoices(stage, batch), [
        ...(await writeBills(stage, owedTo(stage, vendors, batch), done / INVOICES_PER_BILL)),
        ...(await writeClaims(stage, owedTo(stage, people, batch))),
      ]);
    });
  }
  await act(
    async (stage) => void (await sql`analyze`.execute((await stage.contextOn(stage.today)).store.transaction.db)),
  );
}
