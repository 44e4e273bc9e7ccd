import { exact } from '../../domain/money.ts';
import { type Correspondent, isInternational, type StatusToSend } from '../../domain/platform/status-message.ts';
import { statusCodes } from '../../domain/platform/statuses.ts';
import { date, documentContext, ram, serializeMessage } from './cefact.ts';
import { type Child, element } from './xml.ts';

/** For each status that we send: its UN/ECE code, its label, and what its amounts are called. */
const spellings: Readonly<Record<string, readonly [status: string, label: string, amount: string]>> = {
  [statusCodes.approved]: ['1', 'Approuvée', ''],
  [statusCodes.refused]: ['50', 'Refusée', ''],
  [statusCodes['payment-sent']]: ['47', 'Paiement_transmis', 'MPA'],
  [statusCodes.cashed]: ['47', 'Encaissée', 'MEN'],
};

const roles = { seller: 'SE', buyer: 'BY' } as const;
const PLATFORM_ROLE = 'WK';
/** The step of the parties' own handling, as against that of transmission. */
const HANDLING = '23';

function time(name: string, at: string): Child {
  return ram(name, [element('udt:DateTimeString', at, { format: '204' })]);
}

function siren(party: Correspondent): Child {
  return ram('GlobalID', party.siren, { schemeID: '0002' });
}

function header({ id, at, from, invoice }: StatusToSend): Child {
  const to = from === 'seller' ? 'buyer' : 'seller';
  const party = (side: typeof from): Child[] => [
    siren(invoice[side]),
    ram('Name', invoice[side].name),
    ram('RoleCode', roles[side]),
  ];
  const { address } = invoice[to];
  return element('rsm:ExchangedDocument', [
    ram('ID', id),
    time('IssueDateTime', at),
    ram('SenderTradeParty', [ram('RoleCode', PLATFORM_ROLE)]),
    ram('IssuerTradeParty', party(from)),
    ram('RecipientTradeParty', [
      ...party(to),
      ram('URIUniversalCommunication', [ram('URIID', address.id, { schemeID: address.scheme })]),
    ]),
  ]);
}

function detail({ reason, amounts, invoice }: StatusToSend, amountType: string): Child {
  if (!reason && amounts.length === 0) return null;
  return ram('SpecifiedDocumentStatus', [
    ram('ReasonCode', reason?.code ?? ''),
    ram('Reason', reason?.words ?? ''),
    ram('SequenceNumeric', '1'),
    ...amounts.map(({ amount, rate, date: day }) =>
      ram('SpecifiedDocumentCharacteristic', [
        ram('TypeCode', amountType),
        ram('ValueChangedIndicator', [element('udt:IndicatorString', 'false')]),
        ram('ValueAmount', amount, { currencyID: invoice.currency }),
        date('ValueDateTime', day),
        ram('ValuePercent', rate === null ? '' : exact(rate).toFixed(2)),
      ]),
    ),
  ]);
}

/** A status message in the French profile of UN/CEFACT's CDAR. */
export function toCdar(message: StatusToSend): string {
  const { code, at, invoice, invoiceAt } = message;
  const [status = '', label = '', amountType = ''] = spellings[code] ?? [];
  const context = documentContext(
    isInternational(invoice) ? 'B2BINT' : 'REGULATED',
    'urn.cpro.gouv.fr:1p0:CDV:invoice',
  );
  const acknowledgement = element('rsm:AcknowledgementDocument', [
    ram('MultipleReferencesIndicator', [element('udt:Indicator', 'false')]),
    ram('TypeCode', HANDLING),
    time('IssueDateTime', at),
    ram('ReferenceReferencedDocument', [
      ram('IssuerAssignedID', invoice.number),
      ram('StatusCode', status),
      ram('TypeCode', invoice.typeCode),
      time('ReceiptDateTime', invoiceAt),
      date('FormattedIssueDateTime', invoice.date, 'qdt'),
      ram('ProcessConditionCode', code),
      ram('ProcessCondition', label),
      ram('IssuerTradeParty', [siren(invoice.seller)]),
      detail(message, amountType),
    ]),
  ]);
  return serializeMessage('CrossDomainAcknowledgementAndResponse', [context, header(message), acknowledgement]);
}
