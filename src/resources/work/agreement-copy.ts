import type { Agreement } from '../../api/areas/work/agreements.ts';
import { isRecord } from '../../api/core/scalars.ts';
import type { Period } from '../../domain/calendar.ts';
import { periodsAfterMove } from '../../domain/work/recurrence.ts';
import { frequencies } from '../../domain/work/services.ts';
import type { Values } from '../core/field.ts';

/** A copy starts at each service's latest prices. */
export function copyOfAgreement(original: Values): Values {
  const { services } = original as Agreement;
  return { ...original, services: services.map((service) => ({ ...service, ...service.rateChanges.at(-1) })) };
}

/** The lines of a form or of a copy, with their numbers of periods in step with new dates. */
export function servicesAfterMove(services: unknown, before: Period, after: Period): Values[] {
  return (Array.isArray(services) ? services.filter(isRecord) : []).map((service) => {
    const every = frequencies.find((frequency) => frequency === service.every);
    const count = Number(service.quantity);
    return every && count > 0 ? { ...service, quantity: periodsAfterMove(count, every, before, after) } : service;
  });
}
