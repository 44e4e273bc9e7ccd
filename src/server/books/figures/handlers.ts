import type { Handlers } from '../../core/handler.ts';
import { accountFigures } from './account.ts';
import { consultantFigures } from './consultant.ts';
import { customerFigures } from './customer.ts';
import { providerFigures } from './provider.ts';

export const handlers: Handlers<'figures'> = {
  customer: customerFigures,
  provider: providerFigures,
  consultant: consultantFigures,
  account: accountFigures,
};
