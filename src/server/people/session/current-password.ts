import { Problem } from '../../../domain/problem.ts';
import { peopleRuleText } from '../../../i18n/people/rules.ts';
import type { Text } from '../../../i18n/text.ts';
import type { Steps } from '../../core/handler.ts';
import { verifyPassword } from './passwords.ts';
import { countAttempt } from './sign-in.ts';
import { isByApiToken } from './tokens.ts';

/** Not a 401, which tells a client that its token has ended. */
function refusal(code: string, reason: Text): Problem {
  return new Problem(403, code, reason, { currentPassword: reason });
}

/**
 * An API token lies in scripts and never expires, so it does not prove that its owner is there. A sign-in does, and
 * need give no password. Guesses count with the user's failed sign-ins, so this is no second way to try passwords.
 */
export async function checkCurrentPassword(steps: Steps, password: string | undefined): Promise<void> {
  const user = await steps.read(async (context) => context.user);
  if (password === undefined) {
    if (isByApiToken(user)) throw refusal('password-needed', peopleRuleText.currentPasswordNeeded);
    return;
  }
  await steps.anonymously('write', (transaction) => countAttempt(transaction, user.username_key));
  if (!(await verifyPassword(password, user.password_hash)))
    throw refusal('wrong-password', peopleRuleText.currentPasswordWrong);
  await steps.anonymously('write', ({ db }) =>
    db.deleteFrom('sign_in_failures').where('username_key', '=', user.username_key).execute(),
  );
}
