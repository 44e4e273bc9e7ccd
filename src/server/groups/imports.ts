export const importsHandlers = {
  imports: () => import('../imports/handlers.ts'),
  statements: () => import('../statements/handlers.ts'),
};
