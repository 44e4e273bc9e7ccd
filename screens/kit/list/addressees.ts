import { oneLine } from '../../../src/domain/plain-text.ts';
import { isProblem } from '../../../src/domain/problem.ts';
import { pageText } from '../../../src/i18n/console/pages.ts';
import { joined, type Text, verbatim } from '../../../src/i18n/text.ts';
import { showCell } from '../../../src/resources/core/cell.ts';
import type { Action, Addressee, Stored } from '../../../src/resources/core/resource.ts';
import type { App } from '../../shell/app.ts';
import { withProgress } from '../dialogs.tsx';
import type { Target } from './batch.ts';

const NAMED = 6;

export function addresseeLine(app: App, { customer, amounts = [] }: Addressee, address?: string): Text {
  const recipient = oneLine(address ? `${customer.label} <${address}>` : customer.label);
  return joined([pageText.to({ recipient }), ...amounts.map((amount) => verbatim(showCell(amount, app)))], ' · ');
}

/** A mail that could not leave is refused here, before any question. */
export async function describeAddressee(app: App, addressee: Addressee): Promise<Text> {
  const { customer, desk } = addressee;
  if (!desk || !app.may('sending.addresses')) return addresseeLine(app, addressee);
  return addresseeLine(app, addressee, (await app.client.call('sending.addresses', { id: customer.value, desk })).to);
}

/** To whom and for how much, a line for each record that the action applies to. False, once said, if it has no point. */
export async function addresseesOf<Row extends Stored>(
  { app, rows }: Target<Row>,
  action: Action<Row>,
): Promise<Text | false | undefined> {
  const { addressee, unavailable } = action;
  const all = rows.filter((row) => !unavailable?.(row));
  if (!addressee || all.length === 0) return undefined;
  const lineOf = async (row: Row): Promise<Text> => describeAddressee(app, await addressee(row, app));
  let isPointless = false;
  // The other records of a batch go ahead.
  const reasonOf = (error: unknown): Text => {
    if (!isProblem(error) || (rows.length === 1 && error.code !== 'nothing-due')) throw error;
    isPointless = rows.length === 1;
    return error.detail;
  };
  const lines = await withProgress(app, () =>
    Promise.all(all.slice(0, NAMED).map((row) => lineOf(row).catch(reasonOf))),
  );
  const said = joined(
    [...lines, ...(all.length > NAMED ? [pageText.others({ count: all.length - NAMED })] : [])],
    '\n',
  );
  if (isPointless) app.toast(said, 'warning');
  return !isPointless && said;
}
