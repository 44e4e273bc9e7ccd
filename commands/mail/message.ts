import type { Command } from '../core/command.ts';
import { changeVerbs } from './message-changes.ts';
import { folders, labels, list } from './message-lists.ts';
import { read } from './message-read.ts';
import { reply, send } from './message-send.ts';

export const command: Command = { verbs: [list, read, send, reply, ...changeVerbs, folders, labels] };
