import type { Day } from '../../domain/calendar.ts';
import { type Child, element, serialize } from './xml.ts';

// What an invoice (CII) and a status (CDAR) share, as messages of UN/CEFACT.

const STANDARD = 'urn:un:unece:uncefact:data:standard';

export const ram: typeof element = (name, ...rest) => element(`ram:${name}`, ...rest);

export function date(name: string, day: Day | null, prefix = 'udt'): Child {
  return ram(name, [element(`${prefix}:DateTimeString`, day?.replaceAll('-', '') ?? '', { format: '102' })]);
}

export function documentContext(process: string, guideline: string): Child {
  return element('rsm:ExchangedDocumentContext', [
    ram('BusinessProcessSpecifiedDocumentContextParameter', [ram('ID', process)]),
    ram('GuidelineSpecifiedDocumentContextParameter', [ram('ID', guideline)]),
  ]);
}

export function serializeMessage(root: string, children: readonly Child[]): string {
  return serialize(`rsm:${root}`, children, {
    'xmlns:rsm': `${STANDARD}:${root}:100`,
    'xmlns:ram': `${STANDARD}:ReusableAggregateBusinessInformationEntity:100`,
    'xmlns:qdt': `${STANDARD}:QualifiedDataType:100`,
    'xmlns:udt': `${STANDARD}:UnqualifiedDataType:100`,
  });
}
