export const importsAreas = {
  imports: () => import('../areas/imports.ts'),
  statements: () => import('../areas/statements.ts'),
};
