import { documentLabelText as words } from '../../i18n/documents/labels.ts';
import { verbatim } from '../../i18n/text.ts';
import type { Field } from '../core/field.ts';
import type { Variant } from '../core/resource.ts';

const formats = { pdf: 'PDF', facturx: 'Factur-X', cii: 'CII (XML)', ubl: 'UBL (XML)' };

const formatField: Field = {
  name: 'format',
  label: words.format,
  kind: 'choice',
  required: true,
  choices: Object.entries(formats).map(([value, label]) => ({ value, name: value, label: verbatim(label) })),
  initial: () => 'facturx',
};

/** An invoice or a credit note as an e-invoice, in place of its plain PDF. */
export const asEInvoice: Variant = { key: 'F', label: words.eInvoice, fields: [formatField] };
