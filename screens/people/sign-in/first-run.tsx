import { type ReactNode, useState } from 'react';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import { signInText } from '../../../src/i18n/people/sign-in.ts';
import { confirmDiscard, withProgress } from '../../kit/dialogs.tsx';
import { Select } from '../../kit/select.tsx';
import { type App, useApp } from '../../shell/app.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import { Card } from './card.tsx';
import { LoginForm } from './login.tsx';
import { SetUpForm } from './set-up-form.tsx';

async function openSample(app: App): Promise<void> {
  const sample = app.workspace.sample();
  try {
    await withProgress(app, () => sample.openSample({}), signInText.makingSample);
    await app.reloadSession(sample);
  } catch (error) {
    await sample.close();
    throw error;
  }
}

/** What a profile with no company offers. */
export function FirstRun(): ReactNode {
  const app = useApp();
  const [step, setStep] = useState<'set-up' | 'connect'>();
  async function goBack(): Promise<void> {
    if (app.unsaved.size === 0 || (await confirmDiscard(app))) setStep(undefined);
  }
  useKeys([step && { keys: ['escape'], label: consoleText.back, run: goBack }]);

  if (step === 'set-up') {
    return (
      <Card title={signInText.setUp} intro={signInText.setUpIntro}>
        <SetUpForm />
      </Card>
    );
  }
  if (step === 'connect') {
    return (
      <Card title={signInText.connect} intro={signInText.connectIntro}>
        <LoginForm asksServer />
      </Card>
    );
  }
  const items = [
    { label: app.t(signInText.trySample), value: () => openSample(app) },
    { label: app.t(signInText.setUp), value: () => setStep('set-up') },
    { label: app.t(signInText.connect), value: () => setStep('connect') },
  ];
  return (
    <Card title={signInText.welcome} intro={signInText.welcomeIntro}>
      <Select<() => unknown> items={items} onSelect={(run) => run()} />
    </Card>
  );
}
