import { phrase, text } from '../text.ts';

export const templateText = {
  one: text('Email template', 'Modèle d’e-mail'),
  many: text('Email templates', 'Modèles d’e-mail'),
  create: text('New payment reminder', 'Nouveau modèle de relance'),
  edit: text('Edit email template', 'Modifier le modèle d’e-mail'),
  editLanguage: text('Edit a language', 'Modifier une langue'),
  language: text('Language', 'Langue'),
  languageHint: text(
    'That of the subject and content; by default, the company’s',
    'Celle de l’objet et du texte ; par défaut, celle de la société',
  ),
  subject: text('Subject', 'Objet'),
  content: text('Content', 'Texte'),
  contentHint: text(
    'Markdown. A line whose tokens are all empty is left out',
    'En Markdown. Une ligne dont les variables sont toutes vides est omise',
  ),
  nameHint: text('For: invoice remind --template NAME', 'Pour : invoice remind --template NOM'),
  tokens: text('Tokens', 'Variables'),
  preview: text('Preview', 'Aperçu'),
  previewSummary: text('Show a template with example values', 'Afficher un modèle avec des valeurs d’exemple'),
  htmlHelp: text('Print the HTML version', 'Afficher la version HTML'),
  unknownToken: phrase(
    '{token} is not a token of this template. Use {tokens}',
    '{token} n’est pas une variable de ce modèle. Utilisez {tokens}',
  ),
  linkInSubject: text(
    'cannot hold {command} or {link}, as mail servers log subjects',
    'ne peut contenir ni {command} ni {link}, car les serveurs journalisent les objets',
  ),
  linkMissing: text(
    'needs {command} or {link}, or its reader could not choose a password',
    'doit contenir {command} ou {link}, sans quoi son lecteur ne pourrait pas choisir de mot de passe',
  ),
  nameIsFixed: text('cannot be changed', 'ne peut pas être modifié'),
  builtInAgain: phrase(
    'These mails now have their original wording. To edit it again, create a template named {name}.',
    'Ces e-mails reprennent leur texte d’origine. Pour le modifier à nouveau, créez un modèle nommé {name}.',
  ),
};
