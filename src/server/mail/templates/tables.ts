import { nounText } from '../../../i18n/core/nouns.ts';
import { type CompanyRecord, goesWith, type Part, type Parts, type Records, type Words } from '../../db/columns.ts';

export const email_templates: Records<CompanyRecord & { name: string; description: Words }> = {
  noun: nounText.emailTemplate,
  label: ['name'],
  searched: ['description'],
  names: ['name'],
  checked: false,
  disposable: true,
};

export const email_wordings: Parts<Part & { template_id: number; language: string; subject: string; content: string }> =
  { references: { template_id: goesWith('email_templates') } };
