import type { Command } from './core/command.ts';

export const command: Command = { verbs: [] };
