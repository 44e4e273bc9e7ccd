import { bicFault, ibanFault } from '../../domain/bank-details.ts';
import type { Day } from '../../domain/calendar.ts';
import { countryCode } from '../../domain/countries.ts';
import { compact } from '../../domain/identifiers.ts';
import { type Minor, sumOf, toFixed } from '../../domain/money.ts';
import { invalid, type Problem } from '../../domain/problem.ts';
import { sepaId, sepaLimits, sepaText } from '../../domain/purchases/sepa.ts';
import { sepaFileText } from '../../i18n/purchases/sepa.ts';
import type { Text } from '../../i18n/text.ts';
import { type Child, element, serialize } from '../e-invoice/xml.ts';

const NAMESPACE = 'urn:iso:std:iso:20022:tech:xsd:pain.001.001.09';
const NOT_PROVIDED = 'NOTPROVIDED';

export interface AccountHolder {
  readonly name: string;
  readonly iban: string;
  readonly bic: string | null;
}

export interface Creditor extends AccountHolder {
  readonly street: string | null;
  readonly postalCode: string | null;
  readonly city: string | null;
  /** Its code, or its name. */
  readonly country: string | null;
}

export interface Transfer {
  readonly endToEndId: string;
  /** In euro cents. */
  readonly amountMinor: Minor;
  readonly creditor: Creditor;
  readonly remittance: string;
}

export interface CreditTransfer {
  readonly messageId: string;
  /** ISO 8601, to the second. */
  readonly createdAt: string;
  readonly executionDay: Day;
  readonly debtor: AccountHolder;
  readonly transfers: readonly Transfer[];
}

/** SEPA credit transfers as pain.001.001.09, in one batch. The same run always gives the same bytes. */
export function toPain001(run: CreditTransfer): string {
  const { debtor, transfers } = run;
  const id = sepaId(run.messageId);
  if (!id) throw refusal(sepaFileText.noId({ id: run.messageId }));
  if (transfers.length === 0) throw refusal(sepaFileText.noTransfer);
  const transactions = transfers.map(transaction);
  const controls = [
    element('NbOfTxs', String(transfers.length)),
    element('CtrlSum', toFixed(sumOf(transfers, 'amountMinor'), 2)),
  ];
  const header = element('GrpHdr', [
    element('MsgId', id),
    element('CreDtTm', run.createdAt),
    ...controls,
    element('InitgPty', [nameOf(debtor)]),
  ]);
  const batch = element('PmtInf', [
    element('PmtInfId', id),
    element('PmtMtd', 'TRF'),
    ...controls,
    element('PmtTpInf', [element('SvcLvl', [element('Cd', 'SEPA')])]),
    element('ReqdExctnDt', [element('Dt', run.executionDay)]),
    element('Dbtr', [nameOf(debtor)]),
    element('DbtrAcct', [accountOf(debtor)]),
    element('DbtrAgt', [element('FinInstnId', [bicOf(debtor) ?? element('Othr', [element('Id', NOT_PROVIDED)])])]),
    element('ChrgBr', 'SLEV'),
    ...transactions,
  ]);
  return serialize('Document', [element('CstmrCdtTrfInitn', [header, batch])], { xmlns: NAMESPACE });
}

function refusal(reason: Text): Problem {
  return invalid(reason, 'not-sepa');
}

function transaction({ endToEndId, amountMinor, creditor, remittance }: Transfer): Child {
  if (!Number.isInteger(amountMinor) || amountMinor < 1 || amountMinor > sepaLimits.amountMinor) {
    throw refusal(sepaFileText.badAmount({ name: creditor.name }));
  }
  return element('CdtTrfTxInf', [
    element('PmtId', [element('EndToEndId', sepaId(endToEndId) || NOT_PROVIDED)]),
    element('Amt', [element('InstdAmt', toFixed(amountMinor, 2), { Ccy: 'EUR' })]),
    element('CdtrAgt', [element('FinInstnId', [bicOf(creditor)])]),
    element('Cdtr', [nameOf(creditor), addressOf(creditor)]),
    element('CdtrAcct', [accountOf(creditor)]),
    element('RmtInf', [element('Ustrd', sepaText(remittance, sepaLimits.remittance))]),
  ]);
}

function nameOf({ name }: AccountHolder): Child {
  const written = sepaText(name, sepaLimits.name);
  if (!/[a-z]/i.test(written)) throw refusal(sepaFileText.noLatinName({ name }));
  return element('Nm', written);
}

function accountOf({ name, iban }: AccountHolder): Child {
  const fault = ibanFault(iban);
  if (fault) throw refusal(sepaFileText.badIban({ name, fault }));
  return element('Id', [element('IBAN', compact(iban))]);
}

function bicOf({ name, bic }: AccountHolder): Child {
  if (!bic) return null;
  const fault = bicFault(bic);
  if (fault) throw refusal(sepaFileText.badBic({ name, fault }));
  return element('BICFI', compact(bic));
}

/** Banks take an address with its town and country, or none. */
function addressOf(creditor: Creditor): Child {
  const town = sepaText(creditor.city ?? '', sepaLimits.town);
  const country = creditor.country && countryCode(creditor.country);
  if (!/[a-z]/i.test(town) || !country) return null;
  return element('PstlAdr', [
    element('StrtNm', sepaText(creditor.street ?? '', sepaLimits.street)),
    element('PstCd', sepaText(creditor.postalCode ?? '', sepaLimits.postalCode)),
    element('TwnNm', town),
    element('Ctry', country),
  ]);
}
