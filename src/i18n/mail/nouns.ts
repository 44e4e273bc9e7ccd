import { text } from '../text.ts';

export const mailNounText = {
  settings: text('mail settings', 'réglages d’envoi'),
  voucher: text('Approval of a mail setting', 'Approbation d’un réglage d’envoi'),
  template: text('email template', 'modèle d’e-mail'),
  mail: text('mail', 'e-mail'),
};
