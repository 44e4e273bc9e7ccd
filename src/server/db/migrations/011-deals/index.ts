import type { Step } from '../../upgrade/steps.ts';
import { billings } from './billings.ts';
import { credit } from './credit.ts';
import { deposits } from './deposits.ts';
import { findings } from './findings.ts';
import { numbers } from './numbers.ts';
import { quotes } from './quotes.ts';
import { services } from './services.ts';
import { terms } from './terms.ts';

export const deals: readonly Step[] = [
  ...services,
  ...billings,
  ...terms,
  ...quotes,
  ...deposits,
  ...credit,
  ...findings,
  ...numbers,
];
