import { phrase, text } from '../text.ts';

/** The braces of a prefix come in as values, or they would be read as this file's own. */
export const numberingText = {
  series: text('Number series', 'Numérotation'),
  prefixHint: phrase(
    'With {year}, {shortYear} or {month}, numbers restart each year or month',
    'Avec {year}, {shortYear} ou {month}, les numéros repartent à 1 chaque année ou chaque mois',
  ),
  unknownBraces: phrase(
    'takes braces only in {year}, {shortYear} and {month}',
    'n’admet d’accolades que dans {year}, {shortYear} et {month}',
  ),
  monthNeedsYear: phrase(
    'needs {year} or {shortYear} beside {month}, or its numbers would come back each year',
    'doit joindre {year} ou {shortYear} à {month}, sans quoi ses numéros reviendraient chaque année',
  ),
  moved: phrase('The series now goes on from {next}.', 'La série reprend désormais à {next}.'),
  jump: phrase(
    'The numbers jump: {expected} was next, and {number} leaves a gap. French law asks for a series with none.',
    'La numérotation saute : {expected} venait ensuite, et {number} laisse un trou. La loi exige une séquence continue.',
  ),
  outsideSeries: phrase(
    '{number} is not of the gapless series, where {expected} comes next.',
    '{number} n’appartient pas à la séquence continue, où {expected} vient ensuite.',
  ),
  renumbered: phrase(
    '{before} is now {number}, to follow its new date.',
    '{before} devient {number}, pour suivre sa nouvelle date.',
  ),
};
