import { nounText } from '../../../i18n/core/nouns.ts';
import type { Bit, Defaulted, Records, Stamped, Words } from '../../db/columns.ts';

interface Permission extends Stamped {
  uid: string;
  name: string;
  description: Words;
  route: string;
  enabled: Defaulted<Bit>;
}

export const permissions: Records<Permission> = {
  noun: nounText.permission,
  label: ['name'],
  searched: ['route', 'description'],
  names: ['route', 'name'],
  hasUid: true,
  shared: true,
  checked: false,
};

export const api_permissions: Records<Permission & { method: string }> = {
  noun: nounText.apiPermission,
  label: ['name'],
  searched: ['method', 'route', 'description'],
  names: ['name', 'route'],
  hasUid: true,
  shared: true,
  checked: false,
};
