import { text } from '../text.ts';

export const jobsText = {
  unusedUploads: text('Unused uploads', 'Fichiers inutilisés'),
};
