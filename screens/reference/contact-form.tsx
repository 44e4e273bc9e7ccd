import type { ReactNode } from 'react';
import { ResourceForm } from '../kit/form/resource-form.tsx';
import { useApp } from '../shell/app.ts';
import type { FormScreenProps } from '../shell/route.ts';

const alwaysRequired = ['company', 'currency'];

/** Where the company has turned `strict-contacts` off, a name is enough. */
export function ContactForm(props: FormScreenProps): ReactNode {
  const { strictContacts } = useApp().globals;
  const fields = props.resource.fields.map((field) =>
    strictContacts || alwaysRequired.includes(field.name) ? field : { ...field, required: false },
  );
  return <ResourceForm {...props} fields={fields} />;
}
