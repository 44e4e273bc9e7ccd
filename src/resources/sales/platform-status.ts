import type { InvoiceRow, PlatformStatus } from '../../api/areas/sales/invoices.ts';
import { statusNames, storedAs } from '../../domain/platform/statuses.ts';
import { spellPlatformStatus, platformStatusText as words } from '../../i18n/sales/platform-statuses.ts';
import { type Text, verbatim } from '../../i18n/text.ts';
import type { Cell, Choice } from '../core/cell.ts';
import { cell } from '../core/cell.ts';
import type { Field } from '../core/field.ts';
import type { Addressee, Column } from '../core/resource.ts';

interface Transmittable {
  readonly platformStatus: PlatformStatus | null;
}

function platformChoice({ name, label, nextStep }: PlatformStatus): Choice {
  return { value: name, name, label: verbatim(label), tone: nextStep ? 'danger' : 'neutral' };
}

export const platformColumn: Column<Transmittable> = {
  key: 'platformStatus',
  label: words.title,
  priority: 'pipe',
  cell: ({ platformStatus }) => platformStatus && { kind: 'choice', value: platformChoice(platformStatus) },
};

export const platformFilter: Field = {
  name: 'platformStatus',
  label: words.title,
  kind: 'choice',
  choices: [
    { value: 'troubled', name: 'troubled', label: words.troubled },
    { value: 'none', name: 'none', label: words.none },
    ...statusNames.map((name) => ({ value: storedAs(name), name, label: words.names[name] })),
  ],
};

export function platformFacts({ platformStatus }: Transmittable): (readonly [Text, Cell])[] {
  return platformStatus ? [[words.title, cell.labelled(spellPlatformStatus(platformStatus), platformStatus.name)]] : [];
}

export const transmit = {
  name: 'transmit',
  key: 'T',
  label: words.transmit,
  summary: words.transmitSummary,
  confirm: words.confirmTransmit,
  done: words.transmitted,
  answers: 'record',
  isRare: true,
  unavailable: ({ platformStatus }: Transmittable): Text | undefined =>
    !platformStatus || ['waiting', 'held', 'not-accepted'].includes(platformStatus.name) ? undefined : words.already,
  addressee: ({ customer, total, currency }: Pick<InvoiceRow, 'customer' | 'total' | 'currency'>): Addressee => ({
    customer,
    amounts: [cell.money(total, currency)],
  }),
} as const;
