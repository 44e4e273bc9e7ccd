export const mailResources = {
  'email-template': async () => (await import('../email-templates.ts')).emailTemplates,
};
