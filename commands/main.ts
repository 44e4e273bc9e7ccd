export type { Host } from './core/context.ts';
export { runProgram as main } from './program.ts';
