import { nounText } from '../../../i18n/core/nouns.ts';
import type { Bit, CompanyRecord, Defaulted, Part, Parts, Records, Words } from '../../db/columns.ts';

export const roles: Records<
  CompanyRecord & { uid: string; name: string; description: Words; enabled: Defaulted<Bit> }
> = { noun: nounText.role, label: ['name'], searched: ['description'], names: ['name', 'description'], hasUid: true };

export const role_permissions: Parts<Part & { role_id: number; permission_id: number }> = {};

export const role_api_permissions: Parts<Part & { role_id: number; permission_id: number }> = {};
