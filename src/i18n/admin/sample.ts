import { text } from '../text.ts';

/** The sample company is written in the language of whoever makes it. */
export const sampleText = {
  analyst: text('Business analyst', 'Analyste métier'),
  architect: text('Cloud architect', 'Architecte cloud'),
  audit: text('Audit of the data platform', 'Audit de la plateforme de données'),
  dataEngineer: text('Data engineer', 'Data engineer'),
  designer: text('Product designer', 'Designer produit'),
  dollar: text('US dollar', 'Dollar américain'),
  fixedPrice: text('Fixed-price work', 'Forfaits'),
  projectManager: text('Project manager', 'Cheffe de projet'),
  subcontracting: text('Subcontracting', 'Sous-traitance'),
  trainer: text('Trainer', 'Formatrice'),
  workshop: text('Workshop, one day', 'Atelier d’une journée'),
};
