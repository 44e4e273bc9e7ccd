import { findingText } from '../../i18n/sales/findings.ts';
import { roundTripText } from '../../i18n/work/round-trip.ts';
import { isInFrance } from '../countries.ts';
import { groupBy } from '../group-by.ts';
import type { InvoiceFacts } from './facts.ts';
import { type Finding, someOf } from './finding.ts';
import { frenchFindings } from './french.ts';
import { timeFindings } from './time.ts';
import { vatFindings } from './vat.ts';

function leftOut({ leftOut: { waiting, unsigned, missing } }: InvoiceFacts): Finding[] {
  const cases = [
    ['not-approved', findingText.leftOutWaiting, waiting],
    ['not-signed', roundTripText.leftOutUnsigned, unsigned],
    ['timesheet-missing', findingText.leftOutMissing, missing],
  ] as const;
  return cases.flatMap(([code, words, names]) =>
    names.length > 0 ? { code, text: words({ count: names.length, names: someOf(names) }) } : [],
  );
}

/** A line that was added beside them, such as an expense, replaces none. */
function replacedLines({ generated, lines }: InvoiceFacts): Finding[] {
  const keyOf = ({ name, netMinor }: InvoiceFacts['generated'][number]): string => `${netMinor} ${name}`;
  const unmatched = groupBy(lines, keyOf);
  const gone = generated.filter((line) => !unmatched.get(keyOf(line))?.pop());
  const names = someOf([...new Set(gone.map(({ name }) => name))]);
  return gone.length > 0 ? [{ code: 'lines-replaced', text: findingText.linesReplaced({ names }) }] : [];
}

function billedEarly({ notDue }: InvoiceFacts): Finding[] {
  const day = notDue.toSorted().at(-1);
  return day ? [{ code: 'not-due', text: findingText.notDue({ day }) }] : [];
}

function redating({ date, issued }: InvoiceFacts): Finding[] {
  return issued.date === date
    ? []
    : [{ code: 'redated', text: findingText.redated({ day: date, today: issued.date }) }];
}

/** All that is doubtful about an invoice. */
export function findingsOf(facts: InvoiceFacts): Finding[] {
  const time = facts.time.flatMap(timeFindings);
  // Time that sells nothing makes no invoice.
  if (facts.lines.length === 0) return time;
  return [
    ...time,
    ...leftOut(facts),
    ...replacedLines(facts),
    ...facts.draftDeposits.map(
      (number): Finding => ({ code: 'deposit-draft', text: findingText.depositDraft({ number }) }),
    ),
    ...billedEarly(facts),
    ...vatFindings(facts),
    ...(isInFrance(facts.seller.country) ? frenchFindings(facts) : []),
    ...redating(facts),
  ];
}
