import { phrase, text } from './text.ts';

export const fileRuleText = {
  empty: phrase('“{name}” is empty', '« {name} » est vide'),
  extension: phrase(
    'Extension: not allowed: {extension}. Allowed file types are: {allowed}.',
    'Extension non autorisée : {extension}. Types acceptés : {allowed}.',
  ),
  notImage: text('must be a png or jpg image', 'doit être une image png ou jpg'),
  tooLarge: phrase('“{name}” is larger than {megabytes} MB.', '« {name} » dépasse {megabytes} Mo.'),
};
