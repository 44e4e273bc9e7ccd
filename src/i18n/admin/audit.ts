import { phrase, text } from '../text.ts';

const log = text('Audit log', 'Journal d’audit');

export const auditText = {
  labels: { one: text('Audit entry', 'Entrée du journal d’audit'), many: log, create: log, edit: log },
  time: text('Time', 'Heure'),
  user: text('Who', 'Qui'),
  action: text('Action', 'Action'),
  kind: text('Kind', 'Type'),
  record: text('Record', 'Élément'),
  recordId: text('Record id', 'N° de l’élément'),
  table: text('Table', 'Table'),
  tableHint: text('Such as invoices, contacts or users', 'Par exemple invoices, contacts ou users'),
  changes: text('Changes', 'Modifications'),
  from: text('From', 'Du'),
  to: text('To', 'Au'),
  created: text('Created', 'Création'),
  updated: text('Changed', 'Modification'),
  deleted: text('Deleted', 'Suppression'),
  noEntry: phrase('The audit log has no entry {id}.', 'Le journal d’audit n’a pas d’entrée {id}.'),
  headline: phrase('{action}: {noun} {label}', '{action} : {noun} {label}'),
  byline: phrase('By {user}, on {time}', 'Par {user}, le {time}'),
  smallestUnits: phrase('{amount} in the smallest unit', '{amount} dans la plus petite unité'),
  history: text('Record’s history', 'Historique de l’élément'),
};
