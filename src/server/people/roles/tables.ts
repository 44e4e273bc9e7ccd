import { nounText } from '../../../i18n/core/nouns.ts';
import {
  type Bit,
  type CompanyRecord,
  type Defaulted,
  goesWith,
  type Part,
  type Parts,
  type Records,
  type Words,
} from '../../db/columns.ts';

export const roles: Records<
  CompanyRecord & { uid: string; name: string; description: Words; enabled: Defaulted<Bit> }
> = {
  noun: nounText.role,
  label: ['name'],
  searched: ['description'],
  names: ['name', 'description'],
  hasUid: true,
  checked: false,
  disposable: true,
};

export const role_permissions: Parts<Part & { role_id: number; permission_id: number }> = {
  references: { role_id: goesWith('roles'), permission_id: goesWith('permissions') },
};

export const role_api_permissions: Parts<Part & { role_id: number; permission_id: number }> = {
  references: { role_id: goesWith('roles'), permission_id: goesWith('api_permissions') },
};
