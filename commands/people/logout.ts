import { sessionCommandText as words } from '../../src/i18n/people/session-commands.ts';
import type { Command } from '../core/command.ts';

export const command: Command = {
  examples: ['logout'],
  async run({ workspace, note }) {
    if (!workspace.hasToken) return note(words.wasSignedOut);
    await workspace.signOut();
    note(process.env.COMPTOIR_TOKEN ? words.tokenStays : words.signedOut);
  },
};
