import type { ReactNode } from 'react';
import { parse } from '../../../src/api/core/validate.ts';
import { setUpInput } from '../../../src/api/set-up.ts';
import { isFrance } from '../../../src/domain/countries.ts';
import { invalidField } from '../../../src/domain/problem.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { signInText } from '../../../src/i18n/people/sign-in.ts';
import type { Field, Values } from '../../../src/resources/core/field.ts';
import { withProgress } from '../../kit/dialogs.tsx';
import { Form } from '../../kit/form/form.tsx';
import { type App, useApp } from '../../shell/app.ts';
import { passwordField } from './login.tsx';

const fields: readonly Field[] = [
  { name: 'company', label: commonText.company, kind: 'text', required: true },
  {
    name: 'country',
    label: commonText.country,
    kind: 'text',
    hint: commonText.countryHint,
    initial: () => 'FR',
    onChange: ({ country }) =>
      isFrance(String(country).trim())
        ? { numbering: 'issue', conventions: 'french' }
        : { numbering: 'save', conventions: 'standard' },
  },
  { name: 'currency', label: commonText.currency, kind: 'text', initial: () => 'EUR' },
  {
    name: 'numbering',
    label: signInText.numbering,
    kind: 'choice',
    required: true,
    hint: signInText.numberingHint,
    initial: () => 'issue',
    choices: [
      { value: 'issue', name: 'issue', label: signInText.atIssue },
      { value: 'save', name: 'save', label: signInText.atSave },
    ],
  },
  {
    name: 'conventions',
    label: signInText.conventions,
    kind: 'choice',
    required: true,
    hint: signInText.conventionsHint,
    initial: () => 'french',
    choices: [
      { value: 'french', name: 'french', label: signInText.frenchConventions },
      { value: 'standard', name: 'standard', label: signInText.standardConventions },
    ],
  },
  { name: 'admin', label: commonText.username, kind: 'text', required: true, hint: signInText.adminHint },
  { name: 'email', label: commonText.email, kind: 'text', required: true },
  { ...passwordField, hint: signInText.passwordHint },
  { ...passwordField, name: 'repeated', label: signInText.repeatPassword },
];

async function setUp(app: App, { repeated, ...body }: Values): Promise<void> {
  const input = parse(setUpInput, body);
  if (repeated !== input.password) throw invalidField('repeated', signInText.passwordsDiffer);
  await withProgress(app, () => app.workspace.setUp(input));
  await app.reloadSession();
  app.toast(signInText.ready({ company: input.company }));
}

export function SetUpForm(): ReactNode {
  const app = useApp();
  return (
    <Form
      fields={fields}
      submitLabel={signInText.createCompany}
      submitsFrom="repeated"
      submit={(body) => setUp(app, body)}
    />
  );
}
