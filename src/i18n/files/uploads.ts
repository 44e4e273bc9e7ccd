import { phrase, text } from '../text.ts';

export const fileRuleText = {
  empty: phrase('“{name}” is empty', '« {name} » est vide'),
  extension: phrase(
    'Extension: not allowed: {extension}. Allowed file types are: {allowed}.',
    'Extension non autorisée : {extension}. Types acceptés : {allowed}.',
  ),
  noExtension: phrase(
    '{name} has no extension. Allowed file types are: {allowed}.',
    '{name} n’a pas d’extension. Types acceptés : {allowed}.',
  ),
  companyQuota: phrase(
    'The company’s files would take more than its {megabytes} MB. A file that nothing uses is removed after {days} days. Whoever runs Comptoir can allow more with COMPTOIR_UPLOAD_QUOTA_MB.',
    'Les fichiers de la société dépasseraient ses {megabytes} Mo. Un fichier inutilisé est supprimé au bout de {days} jours. La personne qui exploite Comptoir peut relever ce plafond avec COMPTOIR_UPLOAD_QUOTA_MB.',
  ),
  ownQuota: phrase(
    'Your uploads would take more than {megabytes} MB, your share of the company’s room. Ask an admin to add this file.',
    'Vos fichiers dépasseraient {megabytes} Mo, votre part de l’espace de la société. Demandez à un administrateur d’ajouter ce fichier.',
  ),
  userQuota: phrase(
    'Your uploads that nothing uses would take more than {megabytes} MB. Attach them to records, or wait: they are removed after {days} days.',
    'Vos fichiers déposés et inutilisés dépasseraient {megabytes} Mo. Joignez-les à des fiches, ou patientez : ils sont supprimés au bout de {days} jours.',
  ),
  notImage: text('must be a png or jpg image', 'doit être une image png ou jpg'),
  tooLarge: phrase('“{name}” is larger than {megabytes} MB.', '« {name} » dépasse {megabytes} Mo.'),
};
