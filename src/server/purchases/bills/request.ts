import type { Option } from '../../../api/core/shapes.ts';
import type { Output, Parsed } from '../../../api/index.ts';
import type { Month } from '../../../domain/calendar.ts';
import { formatDecimal, formatLongMonth } from '../../../domain/display.ts';
import { fromMicro, sumOf } from '../../../domain/money.ts';
import { queueText } from '../../../i18n/mail/rules.ts';
import { billRuleText, billText } from '../../../i18n/purchases/bills.ts';
import { translator } from '../../../i18n/text.ts';
import { unitText } from '../../../i18n/work/units.ts';
import type { Context } from '../../core/context.ts';
import { countOf } from '../../core/count.ts';
import type { LetterKind } from '../../core/letter.ts';
import { optionOf, toOption } from '../../core/record-options.ts';
import { customerAddressee } from '../../mail/queue/addressees.ts';
import { enqueue, mailsAbout } from '../../mail/queue/enqueue.ts';
import { deliver } from '../../mail/queue/queue.ts';
import type { Queued } from '../../mail/queue/with-mail.ts';
import { withMail } from '../../mail/queue/with-mail.ts';
import { checkMailConfigured } from '../../mail/settings/outlet.ts';
import { formatOf, showAmount } from '../../reference/currencies/amounts.ts';
import type { Purchase } from './check.ts';
import { purchasesIn } from './check.ts';
import { providerFilter } from './suppliers.ts';

async function awaitedIn(context: Context, month: Month, supplierId?: number): Promise<Purchase[]> {
  return (await purchasesIn(context, month, supplierId)).filter(({ bills }) => bills.length === 0);
}

/** A supplier gets one mail for all its agreements, and one a day at most. */
async function queueRequests(
  context: Context,
  { month, supplier }: Parsed<'bills.request'>,
): Promise<Queued<Output<'bills.request'>>> {
  await checkMailConfigured(context);
  const kind = 'bill-request';
  const awaited = await awaitedIn(context, month, await providerFilter(context, supplier));
  if (awaited.length === 0) context.notify('unchanged', billRuleText.nothingAwaited);
  const [suppliers, mailIds]: [Option[], number[]] = [[], []];
  for (const id of new Set(awaited.map(({ supplierId }) => supplierId))) {
    const contact = await context.store.get('contacts', id);
    const sentToday = mailsAbout(context, kind, id).where('about', '=', month).where('sent_on', '=', context.today);
    if (!contact.email) context.notify('no-address', queueText.noAddress(contact));
    else if ((await countOf(sentToday)) > 0) context.notify('asked-today', billRuleText.askedToday(contact));
    else {
      mailIds.push(await enqueue(context, { kind, recordId: id, about: month, recipient: contact.email }));
      suppliers.push(toOption('contacts', contact));
    }
  }
  return { answer: { suppliers }, mailIds };
}

export const requestBills = withMail(queueRequests, deliver);

export const requestLetter: LetterKind<'bill-request'> = {
  async compose(context, mail) {
    const bought = (await awaitedIn(context, mail.about, mail.record_id)).flatMap((purchase) => purchase.bought);
    if (bought.length === 0) return { obsolete: billRuleText.nothingAwaited };
    const { name, ...to } = await customerAddressee(context, mail.record_id, 'contact');
    const t = translator(to.language);
    const lines = bought.map(async ({ booking: { service, timesheet, booked }, agreement, minor, currency }) => {
      const total = formatDecimal(Number(fromMicro(sumOf(booked, 'micro'))), formatOf(currency));
      const person = await optionOf(context, 'users', timesheet.consultantId);
      const values = {
        name: `${service.row.name}, ${person.label}`,
        time: unitText.short[service.unit]({ total }),
        number: agreement.number,
      };
      return t(billText.requestLine({ ...values, amount: showAmount(minor, currency) }));
    });
    const supplier = (await context.store.get('contacts', mail.record_id)).name;
    const work = (await Promise.all(lines)).join('\n');
    return { ...to, values: { name, supplier, month: formatLongMonth(mail.about, t), work }, attachments: [] };
  },
};
