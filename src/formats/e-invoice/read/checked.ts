import type { Day } from '../../../domain/calendar.ts';
import { compact } from '../../../domain/identifiers.ts';
import { limits } from '../../../domain/limits.ts';
import type { ReceivedInvoice } from '../../../domain/purchases/received-invoice.ts';
import { receivedText } from '../../../i18n/purchases/received.ts';
import type { Text } from '../../../i18n/text.ts';
import { amountsOf } from './amounts.ts';
import { partyOf } from './party.ts';
import { refusal } from './refusal.ts';
import type { StatedInvoice } from './stated.ts';
import { countedLines, dayOf, unreadable } from './values.ts';

const { fields } = receivedText;

/** The document types of UNTDID 1001 that credit the buyer, and those that ask for no payment. */
const creditTypes = ['81', '83', '261', '262', '296', '308', '381', '396', '420', '458', '502', '503', '532'];
const orderTypes = ['220', '221', '226', '227', '230', '231'];
const quoteTypes = ['310', '325'];

function required(field: Text, value: string | null): string {
  if (value === null) throw refusal(receivedText.missing({ field }));
  return value;
}

function checkedDay(field: Text, value: string): Day {
  const day = dayOf(value);
  if (!day) throw unreadable(field, value);
  return day;
}

function checkCounts({ lines, adjustments, plain, vat, accounts }: StatedInvoice): void {
  countedLines([...lines, ...adjustments]);
  if (Math.max(plain.notes.length, vat.length, accounts.length) > limits.eInvoiceDetails) {
    throw refusal(receivedText.tooManyDetails({ max: limits.eInvoiceDetails }));
  }
}

function periodOf({ period, lines }: StatedInvoice): Pick<ReceivedInvoice, 'periodStart' | 'periodEnd'> {
  const periods = dayOf(period.start) || dayOf(period.end) ? [period] : lines.map((line) => line.period);
  const days = (edge: 'start' | 'end'): Day[] => periods.flatMap((each) => dayOf(each[edge]) ?? []).sort();
  return { periodStart: days('start')[0] ?? null, periodEnd: days('end').at(-1) ?? null };
}

/** A mistyped IBAN is kept, so that it is seen to differ from the one on record. A local account number is not. */
function bankDetailsOf({ accounts }: StatedInvoice): Pick<ReceivedInvoice, 'iban' | 'otherIbans' | 'bic'> {
  const found = accounts
    .map(({ id, bic }) => ({ iban: compact(id ?? '').replace(/^IBAN:?/, ''), bic: compact(bic ?? '') }))
    .filter(({ iban }) => /^[A-Z]{2}\d\d[A-Z\d]{8,30}$/.test(iban));
  const [iban = null, ...otherIbans] = new Set(found.map((account) => account.iban));
  const bic = found.find((account) => account.iban === iban && /^[A-Z\d]{8}([A-Z\d]{3})?$/.test(account.bic))?.bic;
  return { iban, otherIbans, bic: bic ?? null };
}

/** What holds for both syntaxes. It refuses only what no bill can be made from, and is no check of the standard. */
export function checked(stated: StatedInvoice): ReceivedInvoice {
  checkCounts(stated);
  const typeCode = stated.typeCode ?? (stated.isCreditNote ? '381' : '380');
  if (orderTypes.includes(typeCode)) throw refusal(receivedText.order);
  if (quoteTypes.includes(typeCode)) throw refusal(receivedText.quote);
  const number = required(fields.number, stated.number);
  const date = checkedDay(fields.date, required(fields.date, stated.date));
  const currency = required(fields.currency, stated.currency).toUpperCase();
  if (!/^[A-Z]{3}$/.test(currency)) throw unreadable(fields.currency, currency);
  required(fields.seller, stated.seller.name);
  const isNegative = stated.totals.total?.startsWith('-') ?? false;
  const saysCredit = stated.isCreditNote || creditTypes.includes(typeCode);
  return {
    ...stated.plain,
    kind: saysCredit === isNegative ? 'bill' : 'credit',
    typeCode,
    number,
    date,
    dueDate: stated.dueDate === null ? null : checkedDay(fields.dueDate, stated.dueDate),
    currency,
    seller: partyOf(stated.seller),
    buyer: partyOf(stated.buyer),
    ...periodOf(stated),
    ...bankDetailsOf(stated),
    ...amountsOf(stated, currency, isNegative),
  };
}
