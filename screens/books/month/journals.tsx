import { type ReactNode, useMemo } from 'react';
import { addMonths, monthOf } from '../../../src/domain/calendar.ts';
import { monthText } from '../../../src/i18n/books/month.ts';
import { saveFiles } from '../../kit/files.ts';
import { Form } from '../../kit/form/form.tsx';
import { useApp } from '../../shell/app.ts';
import { journalFields, journalFiles } from './export-journals.ts';

/** The board's export as a screen of its own, for an accountant who comes for nothing else. */
export function Journals(): ReactNode {
  const app = useApp();
  const { today } = app.globals;
  const fields = useMemo(() => journalFields(addMonths(monthOf(today), -1)), [today]);
  return (
    <Form
      fields={fields}
      submitLabel={monthText.export}
      asksBeforeLeaving={false}
      submit={async (values) => saveFiles(app, await journalFiles(app, values))}
    />
  );
}
