import { text } from '../text.ts';

/** The sample company is written in the language of whoever makes it. */
export const sampleText = {
  analyst: text('Business analyst', 'Analyste métier'),
  architect: text('Cloud architect', 'Architecte cloud'),
  audit: text('Audit of the data platform', 'Audit de la plateforme de données'),
  budgetFrozen: text('Budget frozen', 'Budget gelé'),
  dataEngineer: text('Data engineer', 'Data engineer'),
  delivery: text('Delivery', 'Livraison'),
  design: text('Design', 'Conception'),
  designer: text('Product designer', 'Designer produit'),
  developer: text('Developer', 'Développeur'),
  dollar: text('US dollar', 'Dollar américain'),
  extension: text(
    'Six more months, four days a week, one of them remote.',
    'Six mois de plus, quatre jours par semaine, dont un en télétravail.',
  ),
  fixedPrice: text('Fixed-price work', 'Forfaits'),
  migration: text('Migration to the cloud', 'Migration vers le cloud'),
  overtime: text('Overtime', 'Heures supplémentaires'),
  portal: text('Tracking portal', 'Portail de suivi'),
  projectManager: text('Project manager', 'Cheffe de projet'),
  subcontracting: text('Subcontracting', 'Sous-traitance'),
  support: text('Application support', 'Maintenance applicative'),
  techLead: text('Technical lead', 'Responsable technique'),
  trainer: text('Trainer', 'Formatrice'),
  workshop: text('Workshop, one day', 'Atelier d’une journée'),
};
