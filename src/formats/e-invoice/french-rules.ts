import { FRENCH_DIRECTORY } from '../../domain/documents/e-address.ts';
import { documentKinds } from '../../domain/documents/kinds.ts';
import { frenchNumbers } from '../../domain/documents/legal-identity.ts';
import type { InvoiceDocument, Party } from '../../domain/documents/printed.ts';
import { E_INVOICE_NUMBER, E_INVOICE_RATES, TOO_MANY_DECIMALS } from '../../domain/findings/french.ts';
import { decimal } from '../../domain/money.ts';
import { oneLine } from '../../domain/plain-text.ts';
import type { Correspondent, Named } from '../../domain/platform/status-message.ts';
import { refused } from '../../domain/problem.ts';
import { exchangeFileText as words } from '../../i18n/books/platform-rules.ts';
import { joined, type Text } from '../../i18n/text.ts';
import { checkEInvoice } from './check.ts';
import { tradeParty } from './trade-party.ts';

function correspondent(party: Party): Correspondent {
  const { name, electronicAddress } = tradeParty(party, false);
  return { name, siren: frenchNumbers(party)?.siren ?? '', address: electronicAddress };
}

export function namedAs({ kind, number, issueDate, currency, seller, buyer }: InvoiceDocument): Named {
  return {
    number,
    date: issueDate,
    typeCode: documentKinds[kind].eInvoice.typeCode,
    currency: currency.code,
    seller: correspondent(seller),
    buyer: correspondent(buyer),
  };
}

function faultsOf(document: InvoiceDocument): (Text | false)[] {
  const { issueDate, dueDate, servicePeriod, corrects, deducts = [], currency, homeVat } = document;
  const { seller, buyer } = namedAs(document);
  const numbers = [document, ...(corrects ? [corrects] : deducts)].map(({ number }) => number);
  const days = [issueDate, dueDate, servicePeriod?.start, servicePeriod?.end].flatMap((day) => day ?? []);
  const isOwnAddress = buyer.address.scheme === FRENCH_DIRECTORY && buyer.address.id.startsWith(buyer.siren);
  return [
    !seller.siren && words.sellerAbroad,
    ...numbers.map((number) => !E_INVOICE_NUMBER.test(number) && words.number({ number: oneLine(number) })),
    ...days.map((day) => !day.startsWith('20') && words.year({ day })),
    dueDate !== null && dueDate < issueDate && words.dueBeforeDate,
    ...document.lines.map(
      ({ name, quantity }) => TOO_MANY_DECIMALS.test(quantity) && words.quantity({ name: oneLine(name), quantity }),
    ),
    ...document.vatBreakdown.map(({ rate }) => !E_INVOICE_RATES.includes(decimal(rate)) && words.rate({ rate })),
    currency.code !== 'EUR' && homeVat?.currency.code !== 'EUR' && words.vatInEuros,
    buyer.siren !== '' && !isOwnAddress && words.address({ address: buyer.address.id, siren: buyer.siren }),
  ];
}

/** Throws what a platform would refuse: all that an export would, and then what the French rules add to EN 16931. */
export function checkTransmittable(document: InvoiceDocument): void {
  checkEInvoice(document);
  const reasons = faultsOf(document).filter((fault) => fault !== false);
  if (reasons.length === 0) return;
  throw refused(
    'french-rules',
    words.wouldRefuse({ number: oneLine(document.number), reasons: joined(reasons, '\n') }),
  );
}
