import { countryCode } from '../countries.ts';
import type { Party } from './printed.ts';

const CODE_AFTER_CITY = ['AU', 'CA', 'GB', 'IE', 'NZ', 'US'];

/** A postal code and its city, in the order of their country. */
export function townOf({ postalCode, city, country }: Pick<Party, 'postalCode' | 'city' | 'country'>): string {
  return (
    CODE_AFTER_CITY.includes(countryCode(country) ?? '') ? `${city} ${postalCode}` : `${postalCode} ${city}`
  ).trim();
}
