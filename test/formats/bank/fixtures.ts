import { readFileSync } from 'node:fs';

/** One November of one account, in every format. */
export const fixtureNames = ['sgml.ofx', 'xml.ofx', 'camt.xml', 'mt940.sta', 'cfonb.txt', 'bank.csv'];

export const fixture = (name: string) =>
  readFileSync(new URL(`../../fixtures/statements/${name}`, import.meta.url), 'utf8');
