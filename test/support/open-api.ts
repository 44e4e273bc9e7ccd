import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import formats from 'ajv-formats';

export const platformSamples = process.env.COMPTOIR_SAMPLES && join(process.env.COMPTOIR_SAMPLES, 'platform');
export const hasPlatformSamples = Boolean(platformSamples && existsSync(join(platformSamples, 'flow-1.3.0.json')));

let ajv: Ajv | undefined;

/** Two published schemas reject their own values, and are mended as they are read. */
function published() {
  const [flow, directory] = ['flow', 'directory'].map((name) =>
    JSON.parse(readFileSync(join(platformSamples, `${name}-1.3.0.json`), 'utf8')),
  );
  flow.components.schemas.ReasonCode = { type: 'string' };
  delete directory.components.schemas.directoryLineStatus.maxLength;
  const made = new Ajv({ strict: false, validateSchema: false });
  formats(made);
  return made
    .addSchema({ components: flow.components }, 'flow')
    .addSchema({ components: directory.components }, 'directory');
}

/** What is wrong with a value by the published OpenAPI files, where they are there. */
export function breachesOf(file: 'flow' | 'directory', schema: string, value: unknown): string[] {
  if (!hasPlatformSamples) return [];
  ajv ??= published();
  const validate = ajv.getSchema(`${file}#/components/schemas/${schema}`);
  return validate(JSON.parse(JSON.stringify(value))) ? [] : [`${schema}: ${ajv.errorsText(validate.errors)}`];
}
