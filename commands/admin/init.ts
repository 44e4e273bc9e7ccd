import * as z from 'zod/mini';
import { parse } from '../../src/api/core/validate.ts';
import { conventionNames, type SetUpInput, setUpInput } from '../../src/api/set-up.ts';
import { isFrance } from '../../src/domain/countries.ts';
import { missingSellerSettings } from '../../src/domain/documents/legal-identity.ts';
import { kebabCase } from '../../src/domain/plain-text.ts';
import { Problem } from '../../src/domain/problem.ts';
import { commonText } from '../../src/i18n/core/common.ts';
import { slipText } from '../../src/i18n/core/slips.ts';
import { sessionCommandText as words } from '../../src/i18n/people/session-commands.ts';
import type { Text } from '../../src/i18n/text.ts';
import type { Command } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import type { Flag, Flags } from '../core/flags.ts';
import { ask, passwordStdinFlag, readPassword } from '../core/prompt.ts';

type Key = Exclude<keyof SetUpInput, 'password'>;

const { firstname, lastname, address, postalCode, city, phone, vatNumber } = commonText;
const labels: Record<Key, Text> = {
  ...words.init,
  firstname,
  lastname,
  address,
  postalCode,
  city,
  phone,
  tax: vatNumber,
};
const keys = Object.keys(setUpInput.shape).filter((key): key is Key => key !== 'password');
const essentials: readonly Key[] = ['company', 'country', 'admin', 'email'];

function flagOf(key: Key): Flag {
  const flag = { name: kebabCase(key), value: 'TEXT', help: labels[key] };
  if (key === 'conventions') return { ...flag, value: 'NAME', choices: conventionNames };
  return key === 'numbering' ? { ...flag, value: 'WHEN', choices: ['save', 'issue'] } : flag;
}

/** A person who left out something that is needed is asked for the essentials. */
async function readAnswers(context: Context, flags: Flags): Promise<Partial<Record<Key, string>>> {
  const answers: Partial<Record<Key, string>> = {};
  for (const key of keys) answers[key] = flags.text(kebabCase(key));
  if (!context.streams.isInteractive || (answers.company && answers.admin && answers.email)) return answers;
  for (const key of essentials) answers[key] ??= await ask(context, words.question({ label: labels[key] }));
  return answers;
}

export const command: Command = {
  flags: [...keys.map(flagOf), passwordStdinFlag],
  examples: [
    "init --company 'Atelier Nord' --country FR --admin claire --email claire@example.com --conventions french",
  ],
  async run(context, flags) {
    const { workspace, note } = context;
    if (!workspace.url && (await workspace.isSetUp()))
      throw new Problem(409, 'already-set-up', words.alreadySetUp({ profile: workspace.profile }));
    const answers = await readAnswers(context, flags);
    // Checked before the password is typed, and before any file is made.
    const fields = parse(z.omit(setUpInput, { password: true }), answers);
    await workspace.setUp(parse(setUpInput, { ...fields, password: await readPassword(context, flags, 'new') }));
    await workspace.save({ language: workspace.language });
    note(words.setUp({ company: fields.company, admin: fields.admin }));
    const { country = '', address = '', siren = '', tax = '' } = fields;
    const settings = missingSellerSettings({ country, address, registration: siren, vatNumber: tax }).join(' ');
    if (settings) note(slipText.sellerIncomplete({ settings }));
    if (isFrance(country) && !fields.numbering && fields.conventions !== 'french') note(words.recommendIssue);
  },
};
