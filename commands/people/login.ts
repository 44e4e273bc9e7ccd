import { plainHttpWarning } from '../../src/client/plain-http.ts';
import { sessionCommandText as words } from '../../src/i18n/people/session-commands.ts';
import type { Command } from '../core/command.ts';
import { passwordStdinFlag, readPassword } from '../core/prompt.ts';

export const command: Command = {
  arguments: '<USER>',
  flags: [{ name: 'url', value: 'URL', help: words.urlHelp }, passwordStdinFlag],
  examples: ['login claire', 'login claire --url https://books.example --password-stdin < password.txt'],
  async run(context, flags, [username = '']) {
    const { workspace, note } = context;
    const url = flags.text('url');
    const warning = plainHttpWarning(url ?? workspace.url);
    if (warning) note(warning);
    const me = await workspace.signIn({ username, password: await readPassword(context, flags), remember: true, url });
    note(words.signedIn({ company: me.company.label, username: me.username }));
    if (process.env.COMPTOIR_TOKEN) note(words.tokenOverrides);
  },
};
