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
  outsideEu: text('Outside the EU', 'Hors UE'),
  outsideEuReason: text(
    'VAT not applicable, article 259-1 of the French tax code',
    'TVA non applicable, article 259-1 du CGI',
  ),
  projectManager: text('Project manager', 'Cheffe de projet'),
  reverseCharge: text('Reverse charge', 'Autoliquidation'),
  reverseChargeReason: text(
    'Reverse charge, article 196 of Directive 2006/112/EC',
    'Autoliquidation, article 196 de la directive 2006/112/CE',
  ),
  subcontracting: text('Subcontracting', 'Sous-traitance'),
  trainer: text('Trainer', 'Formatrice'),
  workshop: text('Workshop, one day', 'Atelier d’une journée'),
};
