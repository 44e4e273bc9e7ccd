import type { Company } from '../../../src/api/areas/admin/companies.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import { companyText } from '../../../src/i18n/people/people.ts';
import { peopleRuleText } from '../../../src/i18n/people/rules.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import type { ListContext, Override } from '../../shell/route.ts';

function keys({ app, row }: ListContext<Company>): Binding[] {
  const lacking = row ? peopleRuleText.noLogo({ name: row.name }) : consoleText.noRows;
  return [
    {
      keys: ['v'],
      label: companyText.logo,
      unavailable: row?.logo ? undefined : lacking,
      run: async () => row && (await app.keyQueue.hold(import('./open-logo.ts'))).openLogo(app, row.id),
    },
  ];
}

export const overrides: readonly Override[] = [{ noun: 'company', keys }];
