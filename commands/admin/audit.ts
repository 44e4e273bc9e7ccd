import type { AuditDetail } from '../../src/api/areas/admin/audit.ts';
import { auditText } from '../../src/i18n/admin/audit.ts';
import { readableChanges } from '../../src/resources/admin/audit-changes.ts';
import type { Formats } from '../../src/resources/core/cell.ts';
import type { Fact } from '../../src/resources/core/overview.ts';
import type { Resource } from '../../src/resources/core/resource.ts';
import type { Verb } from '../core/command.ts';
import type { Block } from '../output/blocks.ts';
import { viewVerb } from '../verbs/view.ts';

/** Each changed field reads as a diff does: its old lines after a minus, and its new ones after a plus. */
async function blocks(entry: AuditDetail, formats: Formats): Promise<Block[]> {
  const facts = (await readableChanges(entry, formats)).map(
    ({ label, before, after }): Fact => [
      label,
      [...before.map((line) => `- ${line}`), ...after.map((line) => `+ ${line}`)].join('\n'),
    ],
  );
  return [{ title: auditText.changes, facts }];
}

export function verbs(resource: Resource): Verb[] {
  return [viewVerb(resource, { covers: ['changes', 'noun'], blocks })];
}
