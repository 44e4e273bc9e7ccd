import type { Conventions } from '../../../api/set-up.ts';
import type { SeriesName } from '../../../domain/documents/numbering.ts';
import type { Changes } from '../../tables.ts';

interface Proposal {
  readonly prefixes: Readonly<Record<SeriesName, string>>;
  readonly columns: Changes<'companies'>;
}

/** How a new company numbers its records and writes its dates. Each can be changed in the settings. */
export const proposals: Readonly<Record<Conventions, Proposal>> = {
  standard: {
    prefixes: {
      invoice: 'INV-',
      'credit-note': 'CN-',
      agreement: 'AGR-',
      timesheet: 'TS-',
      customer: 'CUS-',
      supplier: 'SUP-',
      vendor: 'VEN-',
    },
    columns: {},
  },
  french: {
    prefixes: {
      invoice: 'F{YYYY}-',
      'credit-note': 'AV{YYYY}-',
      agreement: 'CT-',
      timesheet: 'CRA-',
      customer: 'CLI-',
      supplier: 'ST-',
      vendor: 'FRN-',
    },
    columns: {
      number_at: 'issue',
      date_format: 'DD/MM/YYYY',
      datetime_format: 'DD/MM/YYYY hh:mm:ss',
      month_format: 'MM-YYYY',
    },
  },
};
