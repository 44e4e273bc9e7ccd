import { type Text, text } from '../text.ts';

export const sampleLabelText = {
  billing: text('Billing', 'Facturation'),
  urgent: text('Urgent', 'Urgent'),
  team: text('Team', 'Équipe'),
};

export interface SampleMessage {
  readonly subject: Text;
  readonly content: Text;
  readonly file?: { readonly name: Text; readonly content: Text };
}

export const sampleMessageText = {
  parking: {
    subject: text('Car park closed on Friday', 'Parking fermé vendredi'),
    content: text(
      'The car park is being repainted. Use the one across the street.',
      'Le parking est repeint. Garez-vous dans celui d’en face.',
    ),
  },
  lunch: {
    subject: text('Team lunch', 'Déjeuner en équipe'),
    content: text(
      'Hello Claire,\n\nI have booked a table for eight at **12:30**, on the last Thursday of the month.\n\nZoé',
      'Bonjour Claire,\n\nJ’ai réservé une table pour huit à **12 h 30**, le dernier jeudi du mois.\n\nZoé',
    ),
  },
  renewal: {
    subject: text('Renewal at the Beffroi', 'Renouvellement du Beffroi'),
    content: text(
      'Hello Claire,\n\nPaul Untel would like to extend my assignment:\n\n- **six more months**\n- still four days a week\n- one of them remote\n\nCould you send him a proposal?\n\nInès',
      'Bonjour Claire,\n\nPaul Untel souhaite prolonger ma mission :\n\n- **six mois de plus**\n- toujours quatre jours par semaine\n- dont un en télétravail\n\nPeux-tu lui envoyer une proposition ?\n\nInès',
    ),
  },
  renewalAnswer: {
    subject: text('Re Renewal at the Beffroi', 'Re Renouvellement du Beffroi'),
    content: text(
      'Good news! I will write to him this week.\n\nClaire',
      'Bonne nouvelle ! Je lui écris cette semaine.\n\nClaire',
    ),
  },
  leave: {
    subject: text('Days off next month', 'Congés du mois prochain'),
    content: text(
      'Hello Claire,\n\nI plan to take the second week off. Lumen has agreed.\n\nLéo',
      'Bonjour Claire,\n\nJe compte poser la deuxième semaine. Lumen a donné son accord.\n\nLéo',
    ),
  },
  missingTimesheet: {
    subject: text('Your timesheet for Héron', 'Ton CRA pour Héron'),
    content: text(
      'Hello Zoé,\n\nLast month’s timesheet is still missing, and we cannot bill without it.\n\nClaire',
      'Bonjour Zoé,\n\nIl manque ton compte rendu d’activité du mois dernier, et nous ne pouvons pas facturer sans lui.\n\nClaire',
    ),
  },
  overdue: {
    subject: text('Éole has still not paid', 'Impayés chez Éole'),
    content: text(
      'Claire,\n\nÉole Énergies has **three unpaid invoices**. Yann Duvent wrote:\n\n> Our accounts team needs an order number on each one.\n\nI suggest that we:\n\n1. ask him for the order numbers\n2. send a reminder on Monday\n\nBastien',
      'Claire,\n\nÉole Énergies a **trois factures impayées**. Yann Duvent m’écrit :\n\n> Notre comptabilité demande un numéro de commande sur chacune.\n\nJe propose :\n\n1. de lui demander les numéros de commande\n2. d’envoyer une relance lundi\n\nBastien',
    ),
  },
  approval: {
    subject: text('Timesheet to approve', 'CRA à valider'),
    content: text(
      'Hello Claire,\n\nI have sent last month’s timesheet for *Maple Sample*. Could you approve it?\n\nVictor',
      'Bonjour Claire,\n\nJ’ai envoyé mon compte rendu d’activité du mois dernier pour *Maple Sample*. Peux-tu le valider ?\n\nVictor',
    ),
  },
  expenses: {
    subject: text('Travel to Brussels', 'Déplacement à Bruxelles'),
    content: text(
      'Hello Claire,\n\nMy expenses for the workshop at Zinneke Retail are attached.\n\nMaëlle',
      'Bonjour Claire,\n\nVoici ma note de frais pour l’atelier chez Zinneke Retail.\n\nMaëlle',
    ),
    file: {
      name: text('expenses.csv', 'note-de-frais.csv'),
      content: text('Item,Amount\nTrain,58.00\nLunch,19.50\n', 'Objet;Montant\nTrain;58,00\nDéjeuner;19,50\n'),
    },
  },
} satisfies Record<string, SampleMessage>;
