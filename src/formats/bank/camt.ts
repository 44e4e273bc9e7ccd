import { isDay } from '../../domain/calendar.ts';
import { type Decimal, decimal } from '../../domain/money.ts';
import { walkXml } from '../table/xlsx/walk-xml.ts';
import { badField, firstReference, type Movement, notBookedNotices, type Section, wording } from './statement.ts';
import { checkMarks } from './statement-limits.ts';

const DETAILS = 'NtryDtls/TxDtls';
const SUBFAMILY = 'BkTxCd/Domn/Fmly/SubFmlyCd';
const FRAGMENTS_KEPT = 100;
/** Far more than a statement has, of the paths under one entry and of its account and balances. */
const PATHS_KEPT = 1000;
const PARTS_KEPT = 200;
/** Of the deepest value that is read: `NtryDtls/TxDtls/RmtInf/Strd/CdtrRefInf/Ref`. */
const LEVELS_READ = 6;

/** The bank transaction codes of what is unpaid, returned or reversed. */
const returnCode = /^(UPDD|UPCQ|UPCT|RRTN|RPCR|RCDD|PRDD|CQRV|ARET|AREV)$/;

const marks = { movement: /<(?:[^\s<>:/]+:)?Ntry[\s/>]/g, statement: /<(?:[^\s<>:/]+:)?(?:Stmt|Rpt|Ntfctn)[\s/>]/g };

/** The values under an entry, a balance or an account, by their path from it. */
type Fields = Map<string, string[]>;

interface Part {
  readonly name: string;
  readonly fields: Fields;
  readonly line: number;
}

export function isXml(start: string): boolean {
  return /^\s*<[?!]?[A-Za-z-]/.test(start);
}

function first(fields: Fields, ...paths: string[]): string | undefined {
  return paths.map((path) => fields.get(path)?.[0]).find(Boolean);
}

function all(fields: Fields, ...paths: string[]): string[] {
  return paths.flatMap((path) => fields.get(path) ?? []);
}

/** The mark gives the direction of the booking itself, on a reversal too. */
function signedAmount({ fields, line }: Part): Decimal {
  const written = first(fields, 'Amt') ?? '';
  const direction = first(fields, 'CdtDbtInd');
  if (!/^(\d{1,18}(\.\d{0,18})?|\.\d{1,18})$/.test(written)) throw badField(line, 'amount', written);
  if (direction !== 'CRDT' && direction !== 'DBIT') throw badField(line, 'direction', direction);
  return decimal(direction === 'DBIT' ? `-${written}` : written);
}

/** From version 7 a party's name is one level down. A reversal keeps the parties of the payment that it undoes. */
function counterpartyOf(fields: Fields, isReversal: boolean): string {
  const role = (first(fields, 'CdtDbtInd') === 'CRDT') !== isReversal ? 'Dbtr' : 'Cdtr';
  const names = (party: string): string[] =>
    all(fields, `${DETAILS}/RltdPties/${party}/Nm`, `${DETAILS}/RltdPties/${party}/Pty/Nm`);
  return wording(...names(role)) || wording(...names(`Ultmt${role}`));
}

/** A batch stays one line, as the bank booked it, and its label gathers what each payment says. */
function movementOf(entry: Part): Movement {
  const { fields } = entry;
  const booked = first(fields, 'BookgDt/Dt', 'BookgDt/DtTm', 'ValDt/Dt', 'ValDt/DtTm') ?? '';
  const date = booked.slice(0, 10);
  if (!isDay(date)) throw badField(entry.line, 'date', booked);
  const isReversal = /^(true|1)$/.test(first(fields, 'RvslInd') ?? '');
  const isReturn =
    first(fields, `${DETAILS}/RtrInf/Rsn/Cd`, `${DETAILS}/RtrInf/Rsn/Prtry`) !== undefined ||
    returnCode.test(first(fields, SUBFAMILY, `${DETAILS}/${SUBFAMILY}`) ?? '');
  const counterparty = counterpartyOf(fields, isReversal);
  const references = all(fields, `${DETAILS}/RmtInf/Strd/CdtrRefInf/Ref`, `${DETAILS}/RmtInf/Strd/RfrdDocInf/Nb`);
  const remittance = all(fields, `${DETAILS}/RmtInf/Ustrd`, `${DETAILS}/RmtInf/Strd/AddtlRmtInf`);
  const remarks = all(fields, 'AddtlNtryInf', `${DETAILS}/AddtlTxInf`);
  return {
    date,
    amount: signedAmount(entry),
    label: wording(counterparty, ...remittance, ...references, ...remarks),
    counterparty,
    reference: firstReference(
      wording(...references),
      ...all(fields, `${DETAILS}/Refs/EndToEndId`, `${DETAILS}/Refs/ChqNb`),
    ),
    bankId: firstReference(first(fields, 'AcctSvcrRef'), first(fields, `${DETAILS}/Refs/AcctSvcrRef`)),
    ...((isReversal || isReturn) && { isReversal: true }),
  };
}

function sectionOf(parts: readonly Part[], lines: Movement[], pending: number, lineCurrency?: string): Section {
  const account = parts.find(({ name }) => name === 'Acct')?.fields ?? new Map();
  const balances = parts.filter(({ name }) => name === 'Bal');
  const balance = (...codes: string[]): Decimal | null => {
    const found = codes.flatMap((code) =>
      balances.filter(({ fields }) => first(fields, 'Tp/CdOrPrtry/Cd', 'Tp/Cd') === code),
    );
    return found[0] ? signedAmount(found[0]) : null;
  };
  return {
    account: wording(first(account, 'Id/IBAN', 'Id/Othr/Id', 'Id/BBAN', 'Id/PrtryAcct/Id')),
    currency: first(account, 'Ccy') ?? lineCurrency ?? balances[0]?.fields.get('Amt@Ccy')?.[0] ?? null,
    openingBalance: balance('OPBD', 'PRCD'),
    closingBalance: balance('CLBD'),
    lines,
    notices: notBookedNotices(pending),
  };
}

function add(fields: Fields, path: string, value: string | undefined): void {
  if (!value) return;
  const values = fields.get(path);
  if (!values && fields.size < PATHS_KEPT) fields.set(path, [value]);
  else if (values && values.length < FRAGMENTS_KEPT) values.push(value);
}

/** CAMT.053 in any version, the CAMT.052 report and the CAMT.054 advice, which all have the same entries. */
export function readCamt(xml: string): Section[] {
  checkMarks(xml, marks);
  const sections: Section[] = [];
  const isStatement = ({ name }: { name: string }): boolean => name === 'Stmt' || name === 'Rpt' || name === 'Ntfctn';
  let fields: Fields = new Map();
  let parts: Part[] = [];
  let lines: Movement[] = [];
  let pending = 0;
  let currency: string | undefined;
  walkXml(xml, (element, ancestors) => {
    const depth = ancestors.findIndex(isStatement);
    if (depth === -1) {
      if (!isStatement(element)) return;
      const section = sectionOf(parts, lines, pending, currency);
      sections.push(element.name === 'Ntfctn' ? { ...section, origin: 'advice' } : section);
      [parts, lines, pending, currency] = [[], [], 0, undefined];
    } else if (depth < ancestors.length - 1) {
      const value = element.text.trim();
      if (!value || ancestors.length - depth - 1 > LEVELS_READ) return;
      const path = [...ancestors.slice(depth + 2), element].map(({ name }) => name).join('/');
      add(fields, path, value);
      add(fields, `${path}@Ccy`, element.attributes.Ccy);
    } else {
      const part = { name: element.name, fields, line: element.line };
      if (part.name !== 'Ntry') {
        if (parts.length < PARTS_KEPT) parts.push(part);
      } else if (/^(PDNG|INFO|FUTR)$/.test(first(fields, 'Sts', 'Sts/Cd') ?? '')) pending += 1;
      else {
        lines.push(movementOf(part));
        currency ??= first(fields, 'Amt@Ccy');
      }
      fields = new Map();
    }
  });
  return sections;
}
