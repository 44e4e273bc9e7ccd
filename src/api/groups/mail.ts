export const mailAreas = {
  emailTemplates: () => import('../areas/email-templates.ts'),
  mails: () => import('../areas/mails.ts'),
  mailSettings: () => import('../areas/mail-settings.ts'),
  recovery: () => import('../areas/recovery.ts'),
  sending: () => import('../areas/sending.ts'),
};
