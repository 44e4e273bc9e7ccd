export const mailHandlers = {
  emailTemplates: () => import('../email-templates/handlers.ts'),
  mails: () => import('../mail/handlers.ts'),
  mailSettings: () => import('../mail/settings.ts'),
  recovery: () => import('../recovery/handlers.ts'),
  sending: () => import('../mail/sending.ts'),
};
