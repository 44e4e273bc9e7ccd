import { expect, test } from 'vitest';
import { typesetFrench } from '../../../screens/shell/french.ts';
import { translator, verbatim } from '../../../src/i18n/text.ts';

test.each([
  ['Erreur : « Lumen » existe ; continuer ?', 'Erreur~: «~Lumen~» existe~; continuer~?'],
  ['Déjà envoyé le 2026-11-27.', 'Déjà envoyé le 27 nov. 2026.'],
  ['Écrivez-la comme 2026-11-27, ou --date 2026-11-27', 'Écrivez-la comme 2026-11-27, ou --date 2026-11-27'],
  ['le 2026-13-45', 'le 2026-13-45'],
])('%s is set as %s', (written, shown) => {
  expect(
    typesetFrench(translator('fr'))(verbatim(written))
      .replace(/(?<=«)\u00a0|\u00a0(?=[:;?»])/g, '~')
      .replaceAll('\u00a0', ' '),
  ).toBe(shown);
});
