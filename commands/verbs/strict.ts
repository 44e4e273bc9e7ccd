import { strictText } from '../../src/i18n/sales/findings.ts';
import type { Flag } from '../core/flags.ts';

export const strictFlag: Flag = { name: 'strict', negatable: true, help: strictText.flagHelp };
