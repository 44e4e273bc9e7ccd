import type { CustomerStatement } from '../../../api/areas/sales/customer-accounts.ts';
import type { Parsed } from '../../../api/index.ts';
import { type Minor, toMajor } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { find } from '../../core/lookup.ts';
import { toOption } from '../../core/record-options.ts';
import { toDownload } from '../../files/render.ts';
import { customerAddress } from '../../mail/queue/addressees.ts';
import { deliver } from '../../mail/queue/queue.ts';
import { contactsOfKind } from '../../reference/choices.ts';
import { creditsOf, creditTotals } from '../credit/available.ts';
import { noteLosses, statementDocument } from './document.ts';
import { accountsOf, entriesOf, statementPeriod } from './entries.ts';
import { queueStatement } from './letter.ts';

type Asked = Parsed<'customerAccounts.statement'>;

async function read(context: Context, { id, ...dates }: Asked) {
  const customer = await find(context, 'contacts', id, contactsOfKind('customer'));
  return { customer, period: statementPeriod(context, dates), entries: await entriesOf(context, customer.id) };
}

async function statement(context: Context, asked: Asked): Promise<CustomerStatement> {
  const { customer, period, entries } = await read(context, asked);
  const accounts = (await accountsOf(context, customer, period, entries)).map((account) => {
    const major = (minor: Minor): number => toMajor(minor, account.currency.decimals);
    return {
      currency: toOption('currencies', account.currency),
      opening: major(account.openingMinor),
      entries: account.entries.map(({ date, kind, number, invoiceId, dueDate, minor, balanceMinor }) => ({
        date,
        kind,
        number,
        invoiceId,
        duedate: dueDate,
        debit: major(Math.max(minor, 0)),
        credit: major(Math.max(-minor, 0)),
        balance: major(balanceMinor),
      })),
      closing: major(account.closingMinor),
    };
  });
  const credit = await creditTotals(context, await creditsOf(context, customer.id));
  return { customer: toOption('contacts', customer), ...period, accounts, credit };
}

export const statementHandlers: Pick<
  Handlers<'customerAccounts'>,
  'statement' | 'exportStatement' | 'sendStatement'
> = {
  statement,
  exportStatement: {
    staged: async (steps, asked) => {
      const document = await steps.read(async (context) => {
        const { customer, period, entries } = await read(context, asked);
        noteLosses(context, customer, period, entries);
        return statementDocument(context, customer, period, entries);
      });
      return toDownload(steps, { statement: document });
    },
  },
  sendStatement: {
    staged: async (steps, asked) => {
      const { mailId, ...answer } = await steps.commit(async (context) => {
        const { customer, period, entries } = await read(context, asked);
        const email = await customerAddress(context, customer.id);
        // One that is too long is refused now, and not when it leaves.
        await accountsOf(context, customer, period, entries);
        noteLosses(context, customer, period, entries);
        const mailId = await queueStatement(context, customer, period, email);
        return { mailId, customer: toOption('contacts', customer), email, ...period };
      });
      await deliver(steps, [mailId]);
      return answer;
    },
  },
};
