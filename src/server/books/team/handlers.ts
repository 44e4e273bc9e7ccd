import type { Handlers } from '../../core/handler.ts';
import { absenceReport } from './absences.ts';
import { staffingReport } from './staffing.ts';
import { utilisationReport } from './utilisation.ts';

export const handlers: Handlers<'team'> = {
  staffing: staffingReport,
  utilisation: utilisationReport,
  absences: absenceReport,
};
