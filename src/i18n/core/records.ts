import { phrase, text } from '../text.ts';

/** What can go wrong with any record. */
export const recordText = {
  ambiguous: phrase(
    '“{key}” names several records; give the id of one: {candidates}',
    '« {key} » désigne plusieurs éléments ; donnez l’id de l’un d’eux : {candidates}',
  ),
  amongChoices: phrase('{reason} Choose among: {names}.', '{reason} Choisissez parmi : {names}.'),
  changedMeanwhile: text(
    'Reload the record and make your change again.',
    'Rechargez l’élément, puis refaites votre modification.',
  ),
  counted: phrase('{things} ({count})', '{things} ({count})'),
  disabled: phrase('“{name}” is disabled', '« {name} » est désactivé'),
  inUse: phrase(
    '“{name}” cannot be deleted, as it is used by: {users}.',
    'Impossible de supprimer « {name} », utilisé par : {users}.',
  ),
  inUseDisable: phrase(
    '“{name}” cannot be deleted, as it is used by: {users}. Disable it instead.',
    'Impossible de supprimer « {name} », utilisé par : {users}. Désactivez-le plutôt.',
  ),
  monthLocked: phrase(
    'The books are locked through {month}, and this is dated {day}. Use a later date, or ask an admin to run “comptoir month unlock”.',
    'Les comptes sont clôturés jusqu’à {month}, et ceci est daté du {day}. Choisissez une date ultérieure, ou demandez à un administrateur de lancer « comptoir month unlock ».',
  ),
  notFound: phrase('There is no {noun} “{key}”.', 'Introuvable : {noun} « {key} ».'),
  taken: phrase('“{value}” is already taken', '« {value} » est déjà utilisé'),
};
