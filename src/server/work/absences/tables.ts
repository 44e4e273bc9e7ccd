import type { Day } from '../../../domain/calendar.ts';
import type { AbsenceStatus, AbsenceType } from '../../../domain/work/absences.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import { absenceText } from '../../../i18n/work/absences.ts';
import type { Bit, CompanyRecord, Defaulted, Records, Words } from '../../db/columns.ts';
import { keeps } from '../../db/columns.ts';

export const absences: Records<
  CompanyRecord & {
    consultant_id: number;
    type: AbsenceType;
    start_date: Day;
    end_date: Day;
    half: Defaulted<Bit>;
    status: Defaulted<AbsenceStatus>;
    notes: Words;
    reason: Words;
  }
> = {
  noun: nounText.absence,
  plural: nounText.absences,
  // Never its type: a label shows wherever the record is named.
  label: ['start_date', 'end_date'],
  searched: ['notes'],
  references: { consultant_id: keeps('users') },
  labels: { half: absenceText.half },
};
