import type { ReactNode } from 'react';
import { consultantFigures } from '../../../src/resources/work/consultant-page.ts';
import { PageBody } from '../../kit/page/page-body.tsx';
import { Loaded } from '../../kit/states.tsx';
import { useChanges } from '../../kit/use-changes.ts';
import { useLoad } from '../../kit/use-load.ts';
import { useApp } from '../../shell/app.ts';
import type { ScreenProps } from '../../shell/route.ts';
import { useTitle } from '../../shell/use-screen.ts';

/** A user's page as far as their time goes, for those who may not read users. */
export function ConsultantPage({ params: { id = '' } }: ScreenProps): ReactNode {
  const app = useApp();
  const changes = useChanges();
  const loading = useLoad(() => app.client.call('figures.consultant', { id }), changes);
  useTitle(loading.data?.consultant.label);
  return (
    <Loaded from={loading}>
      {(figures) => (
        <PageBody
          overview={{ heading: [figures.consultant.label], facts: [], figures: consultantFigures(figures) }}
          lists={[{ noun: 'timesheet', by: 'consultant', key: figures.consultant.value }]}
          changes={changes}
        />
      )}
    </Loaded>
  );
}
