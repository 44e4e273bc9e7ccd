import type { Period } from '../../../domain/calendar.ts';
import { formatDay, formatMoney } from '../../../domain/display.ts';
import { spacedIban } from '../../../domain/identifiers.ts';
import { toFixed } from '../../../domain/money.ts';
import { queueText } from '../../../i18n/mail/rules.ts';
import { accountStatementText } from '../../../i18n/sales/statements.ts';
import { translator } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import type { LetterKind } from '../../core/letter.ts';
import { customerAddressee } from '../../mail/queue/addressees.ts';
import { enqueue } from '../../mail/queue/enqueue.ts';
import type { Row } from '../../tables.ts';
import { statementDocument } from './document.ts';

export function queueStatement(
  context: Context,
  customer: Row<'contacts'>,
  period: Period,
  recipient: string,
): Promise<number> {
  const about = `${customer.number} ${period.start} ${period.end}`;
  return enqueue(context, {
    kind: 'customer-statement',
    recordId: customer.id,
    about,
    recipient,
    detail: JSON.stringify(period),
  });
}

export const statementLetter: LetterKind<'customer-statement'> = {
  async compose(context, mail) {
    const [customer] = await context.store.rows('contacts', { id: mail.record_id });
    if (!customer) return { obsolete: queueText.recordGone };
    const { name, ...to } = await customerAddressee(context, customer.id);
    const statement = await statementDocument(context, customer, JSON.parse(mail.detail));
    const { period, accounts, seller, stationery } = statement;
    const t = translator(to.language);
    const balances = accounts.map(({ closingMinor, currency }) => {
      const amount = formatMoney(toFixed(Math.abs(closingMinor), currency.precision), currency);
      return closingMinor < 0 ? t(accountStatementText.inFavourOf({ amount })) : amount;
    });
    const values = {
      name,
      customer: customer.name,
      start: formatDay(period.start, stationery.dateFormat),
      end: formatDay(period.end, stationery.dateFormat),
      balance: balances.join(' · '),
      iban: accounts.some(({ closingMinor }) => closingMinor > 0) ? spacedIban(seller.iban) : '',
    };
    return { ...to, values, attachments: [{ statement }] };
  },
};
