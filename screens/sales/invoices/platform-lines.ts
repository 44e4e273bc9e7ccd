import type { PlatformStatus } from '../../../src/api/areas/sales/invoices.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { platformStatusText, spellPlatformStatus } from '../../../src/i18n/sales/platform-statuses.ts';
import { joined } from '../../../src/i18n/text.ts';
import { wrap } from '../../kit/text-layout.ts';
import type { App } from '../../shell/app.ts';

/** Where a document stands at the platform, with the reason and the next step when it is in trouble. */
export function platformLines({ t, theme }: App, status: PlatformStatus | null, width: number): string[] {
  if (!status) return [];
  const words = t(joined([platformStatusText.title, spellPlatformStatus(status)], ' · '));
  return [
    ...wrap(oneLine(words), width - 2).map((line) => (status.nextStep ? theme.danger(line) : theme.muted(line))),
    '',
  ];
}
