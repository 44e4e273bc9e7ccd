import { text } from '../text.ts';

export const contactText = {
  customer: {
    one: text('Customer', 'Client'),
    many: text('Customers', 'Clients'),
    create: text('New customer', 'Nouveau client'),
    edit: text('Edit customer', 'Modifier le client'),
  },
  supplier: {
    one: text('Supplier', 'Sous-traitant'),
    many: text('Suppliers', 'Sous-traitants'),
    create: text('New supplier', 'Nouveau sous-traitant'),
    edit: text('Edit supplier', 'Modifier le sous-traitant'),
  },
  vendor: {
    one: text('Vendor', 'Fournisseur'),
    many: text('Vendors', 'Fournisseurs'),
    create: text('New vendor', 'Nouveau fournisseur'),
    edit: text('Edit vendor', 'Modifier le fournisseur'),
  },
  registration: text('Registration', 'SIREN'),
  registrationHint: text(
    'SIREN or SIRET; abroad, the local company number',
    'SIREN ou SIRET ; à l’étranger, l’immatriculation locale',
  ),
  usernameHint: text('A short name, as commands will call it', 'Un nom court, pour le désigner dans les commandes'),
  website: text('Website', 'Site web'),
};
