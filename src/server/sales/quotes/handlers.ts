import type { Handlers } from '../../core/handler.ts';
import { find } from '../../core/lookup.ts';
import { presentAgreement } from '../../work/agreements/present.ts';
import { accept, decline } from './answers.ts';
import { printableQuote } from './document.ts';

export const handlers: Handlers<'quotes'> = {
  export: printableQuote.export,
  accept: async (context, input) =>
    presentAgreement(context, await accept(context, await find(context, 'agreements', input.id), input)),
  decline: async (context, input) =>
    presentAgreement(context, await decline(context, await find(context, 'agreements', input.id), input)),
};
