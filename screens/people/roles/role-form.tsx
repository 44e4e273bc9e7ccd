import type { ReactNode } from 'react';
import { roleText } from '../../../src/i18n/people/people.ts';
import { FormView } from '../../kit/form/form.tsx';
import { ResourceForm } from '../../kit/form/resource-form.tsx';
import { useApp } from '../../shell/app.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import type { FormScreenProps } from '../../shell/route.ts';

/** A duplicate takes the permissions of its original, and an update leads to the screens that change them. */
export function RoleForm(props: FormScreenProps): ReactNode {
  const app = useApp();
  const { mode, id = '' } = props;
  const open = (ending: string) => () => app.navigate(`/settings/role/${encodeURIComponent(id)}/update/${ending}`);
  const keys: Binding[] = [
    { keys: ['w'], label: roleText.web, run: open('permissions') },
    { keys: ['a'], label: roleText.api, run: open('api-permissions') },
  ];
  if (mode !== 'duplicate') return <ResourceForm {...props} keys={() => (mode === 'update' ? keys : [])} />;
  return (
    <ResourceForm
      {...props}
      view={({ submit, ...view }) => (
        <FormView
          {...view}
          submit={async (body, form) => {
            const { permissions, apipermissions } = await app.client.call('roles.get', { id });
            return submit({ ...body, permissions, apipermissions }, form);
          }}
        />
      )}
    />
  );
}
