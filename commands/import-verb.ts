import type { Resource } from '../src/resources/core/resource.ts';
import type { Verb } from './core/command.ts';

export function verbs(_resource: Resource): Verb[] {
  return [];
}
