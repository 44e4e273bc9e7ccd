import { languageToSave } from '../../src/client/language.ts';
import { oneLine } from '../../src/domain/plain-text.ts';
import { languageText } from '../../src/i18n/people/languages.ts';
import type { Verb } from '../core/command.ts';

const labelFiles = (): Promise<typeof import('../../src/client/label-files.ts')> =>
  import('../../src/client/label-files.ts');

const exportLabels: Verb = {
  name: 'export-labels',
  summary: languageText.exportSummary,
  arguments: '[ID]',
  details: [languageText.aboutExport],
  flags: [{ name: 'keys', help: languageText.keysHelp }],
  examples: ['language export-labels > labels.json', 'language export-labels de --keys > de.json'],
  async run({ client, print }, flags, [id]) {
    const { labelFile, englishLabelFile } = await labelFiles();
    print(await (flags.has('keys') ? labelFile : englishLabelFile)(client, id));
  },
};

const importLabels: Verb = {
  name: 'import-labels',
  summary: languageText.importSummary,
  arguments: '<ID> <FILE>',
  details: [languageText.aboutExport],
  examples: ['language import-labels de de.json'],
  async run({ client, note, workspace }, _flags, [id = '', path = '']) {
    const { unknown, ...counts } = await (await labelFiles()).sendLabelFile(client, id, path);
    const { language } = await client.call('session.me', {});
    if (language.code === workspace.language) await workspace.save(await languageToSave(client, language.code));
    note(languageText.imported(counts));
    if (unknown > 0) note(languageText.unknownLabels({ count: unknown }));
  },
};

const use: Verb = {
  name: 'use',
  summary: languageText.useSummary,
  arguments: '<ID>',
  examples: ['language use en'],
  async run({ client, note, workspace }, _flags, [id = '']) {
    const { language } = await client.call('session.updatePreferences', { language: id });
    await workspace.save(await languageToSave(client, language.code));
    note(languageText.inUse({ name: oneLine(language.label) }));
  },
};

export function verbs(): Verb[] {
  return [exportLabels, importLabels, use];
}
