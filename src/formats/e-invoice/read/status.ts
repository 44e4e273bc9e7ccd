import { limits } from '../../../domain/limits.ts';
import type { ReceivedStatus } from '../../../domain/platform/status-message.ts';
import { exchangeFileText as words } from '../../../i18n/books/platform-rules.ts';
import { refusal } from './refusal.ts';
import { code, dayOf, figure, label } from './values.ts';
import { all, first, parseXml, rootName, type XmlNode } from './xml-tree.ts';

function reasonsIn(detail: XmlNode): ReceivedStatus['reasons'] {
  const said = [label(detail, 'Reason'), label(detail, 'IncludedNote/Content'), label(detail, 'RequestedAction')];
  const reason = { code: code(detail, 'ReasonCode') ?? '', words: [...new Set(said.filter(Boolean))].join('; ') };
  return reason.code || reason.words ? [reason] : [];
}

function statusOf(acknowledgement: XmlNode, document: XmlNode): ReceivedStatus {
  const details = all(document, 'SpecifiedDocumentStatus').slice(0, limits.eInvoiceDetails);
  const status = code(document, 'ProcessConditionCode', 'SpecifiedDocumentStatus/ProcessConditionCode');
  const number = code(document, 'IssuerAssignedID');
  if (!status || !/^\d{1,9}$/.test(status) || !number) throw refusal(words.statusIncomplete);
  const sellerIds = all(document, 'IssuerTradeParty/GlobalID').filter(({ attributes }) =>
    ['0002', '0009'].includes(attributes.schemeID ?? '0002'),
  );
  return {
    code: status,
    label: label(document, 'ProcessCondition')?.replaceAll('_', ' ') ?? '',
    at: (code(acknowledgement, 'IssueDateTime/DateTimeString') ?? '').replace(/\D/g, '').padEnd(14, '0').slice(0, 14),
    number,
    date: dayOf(code(document, 'FormattedIssueDateTime/DateTimeString')),
    sellerSiren: code(sellerIds[0])?.slice(0, 9) ?? null,
    reasons: details.flatMap(reasonsIn),
    amounts: details
      .flatMap((detail) => all(detail, 'SpecifiedDocumentCharacteristic'))
      .flatMap((one) => {
        const amount = figure(one, 'ValueAmount');
        return amount === null ? [] : { type: code(one, 'TypeCode') ?? '', amount, rate: figure(one, 'ValuePercent') };
      }),
  };
}

/** A CDAR message. The French profile has one status of one document in each. */
export function readStatus(bytes: Uint8Array): ReceivedStatus {
  if (rootName(bytes) !== 'CrossDomainAcknowledgementAndResponse') throw refusal(words.notStatus);
  const root = parseXml(bytes);
  const [document, another] = all(root, 'AcknowledgementDocument/ReferenceReferencedDocument');
  const acknowledgement = first(root, 'AcknowledgementDocument');
  if (!acknowledgement || !document) throw refusal(words.statusIncomplete);
  if (another) throw refusal(words.severalStatuses);
  return statusOf(acknowledgement, document);
}
