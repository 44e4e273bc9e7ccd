import type { ReactNode } from 'react';
import type { Output } from '../../src/api/index.ts';
import { oneLine } from '../../src/domain/plain-text.ts';
import { formText } from '../../src/i18n/console/form.ts';
import { contactText } from '../../src/i18n/reference/contacts.ts';
import { customerTermsText } from '../../src/i18n/reference/customer-terms.ts';
import { settingsText } from '../../src/i18n/reference/settings.ts';
import { Lines } from '../kit/lines.tsx';
import { useRegion } from '../kit/region.tsx';
import { Loaded } from '../kit/states.tsx';
import { useCursor } from '../kit/table.tsx';
import { fit } from '../kit/text-layout.ts';
import { useLoad } from '../kit/use-load.ts';
import { type App, useApp } from '../shell/app.ts';
import { useKeys } from '../shell/keys/use-keys.ts';
import { editNumbering } from './numbering.ts';

const kinds = ['customer', 'supplier', 'vendor'] as const;
const LABEL_WIDTH = 22;
const CARD_WIDTH = 60;

interface Card {
  readonly kind: (typeof kinds)[number];
  readonly stored: Output<'settings.contacts'>;
}

function drawCard({ t, theme }: App, { kind, stored }: Card, isSelected: boolean, width: number): string[] {
  const name = t(contactText[kind].one);
  const facts = [
    [settingsText.prefix, stored.number_prefix],
    [settingsText.digits, stored.number_digit],
    [settingsText.nextNumber, `${stored.next_number}  →  ${stored.next}`],
  ] as const;
  return [
    '',
    isSelected ? theme.selected(fit(`▸ ${name}`, width)) : theme.strong(`  ${name}`),
    ...facts.map(([label, value]) => `    ${theme.muted(fit(t(label), LABEL_WIDTH))}${oneLine(String(value))}`),
  ];
}

function drawRules({ t, theme, globals }: App, isSelected: boolean, width: number): string[] {
  const name = t(customerTermsText.strictContacts);
  return [
    '',
    isSelected ? theme.selected(fit(`▸ ${name}`, width)) : theme.strong(`  ${name}`),
    `    ${t(globals.strictContacts ? customerTermsText.isStrict : customerTermsText.isLenient)}`,
  ];
}

async function switchStrictness(app: App): Promise<void> {
  await app.client.call('settings.updateContactRules', { strict_contacts: !app.globals.strictContacts });
  await app.reloadSession();
  app.toast(formText.saved);
}

/** The numbering of each kind of contact, and under them how much a contact's form requires. */
export function ContactCards(): ReactNode {
  const app = useApp();
  const width = Math.min(useRegion().width, CARD_WIDTH);
  const cards = useLoad(() =>
    Promise.all(kinds.map(async (kind) => ({ kind, stored: await app.client.call('settings.contacts', { kind }) }))),
  );
  const [cursor, setCursor] = useCursor(kinds.length + 1);
  const card = cards.data?.[cursor];
  useKeys([
    card && {
      keys: ['enter', 'e'],
      label: settingsText.editNumbering,
      run: () =>
        editNumbering(app, {
          title: contactText[card.kind].many,
          readBy: 'settings.contacts',
          endpoint: 'settings.updateContacts',
          scope: { kind: card.kind },
          stored: card.stored,
        }),
    },
    cursor === kinds.length && {
      keys: ['enter', 'e'],
      label: customerTermsText.switchStrictness,
      run: () => switchStrictness(app),
    },
    { keys: ['tab'], label: formText.next, run: () => setCursor((cursor + 1) % (kinds.length + 1)) },
  ]);
  return (
    <Loaded from={cards}>
      {(all) => (
        <Lines
          lines={[
            ...all.flatMap((each, index) => drawCard(app, each, index === cursor, width)),
            ...drawRules(app, cursor === kinds.length, width),
          ]}
        />
      )}
    </Loaded>
  );
}
