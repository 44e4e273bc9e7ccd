import { phrase, text } from '../text.ts';

/** Setting up, signing in and tokens. */
export const sessionCommandText = {
  init: {
    company: text('The company’s name', 'La raison sociale'),
    country: text('Country; FR brings VAT rates and holidays', 'Pays ; FR apporte les taux de TVA et les jours fériés'),
    admin: text('The username that you will sign in with', 'L’identifiant avec lequel vous vous connecterez'),
    email: text('Your e-mail address', 'Votre adresse e-mail'),
    currency: text(
      'The code of the default currency, if not EUR',
      'Le code de la devise par défaut, si ce n’est pas EUR',
    ),
    timezone: text('A time zone such as Europe/Paris', 'Un fuseau horaire tel que Europe/Paris'),
    numbering: text(
      'When an invoice takes its number; “issue” leaves no gap, as French law asks',
      'Quand une facture prend son numéro ; « issue » (à l’émission) ne laisse aucun trou, comme la loi l’exige',
    ),
    conventions: text(
      '“french” gives gapless numbers, French prefixes such as F2027-00001 and dates such as 31/12/2027',
      '« french » donne une numérotation continue, des préfixes tels que F2027-00001 et des dates telles que 31/12/2027',
    ),
    domain: text('The company’s web domain', 'Le nom de domaine de la société'),
    address2: text('Address, second line', 'Complément d’adresse'),
    siren: text('SIREN or SIRET', 'SIREN ou SIRET'),
    legalForm: text('Legal form, such as SAS', 'Forme juridique, telle que SAS'),
    capital: text('Share capital', 'Capital social'),
    rcs: text('Trade register entry', 'Immatriculation au RCS'),
    iban: text('IBAN', 'IBAN'),
    bic: text('BIC', 'BIC'),
  },
  question: phrase('{label}:', '{label} :'),
  setUp: phrase(
    '{company} is set up, and you are signed in as {admin}. Run “comptoir” to open the console.',
    '{company} est créée, et vous êtes connecté en tant que {admin}. Lancez « comptoir » pour ouvrir la console.',
  ),
  alreadySetUp: phrase(
    'The profile “{profile}” already has a company. To set up another, add --profile NAME.',
    'Le profil « {profile} » a déjà une société. Pour en créer une autre, ajoutez --profile NOM.',
  ),
  recommendIssue: text(
    'French law asks for invoice numbers with no gap: “comptoir settings set invoice number-at=issue” ensures it.',
    'La loi exige une numérotation des factures sans trou : « comptoir settings set invoice number-at=issue » la garantit.',
  ),

  invoicesHelp: text('Make this many invoices, over five years', 'Créer ce nombre de factures sur cinq ans'),
  seedHelp: text('The same seed makes the same company', 'La même graine donne la même société'),
  resetHelp: text('Throw the sample company away and make it again', 'Effacer la société d’exemple et la recréer'),
  aboutDemo: text(
    'It lives in the profile “demo”, apart from your own books. Without a terminal, its dashboard is printed.',
    'Elle vit dans le profil « demo », à l’écart de vos données. Sans terminal, son tableau de bord est affiché.',
  ),
  makingSample: text('Making the sample company…', 'Création de la société d’exemple…'),
  sampleExists: text(
    'The sample company already exists. Add --reset to make it again.',
    'La société d’exemple existe déjà. Ajoutez --reset pour la recréer.',
  ),
  asHelp: text(
    'Sign in as this user of the sample company, to try their role',
    'Se connecter sous cet utilisateur de la société d’exemple, pour essayer son rôle',
  ),
  noSampleUser: phrase(
    'The sample company has no active user “{typed}”. It has {names}.',
    'La société d’exemple n’a pas d’utilisateur actif « {typed} ». Elle a {names}.',
  ),
  tryThese: text('Commands to try:', 'Commandes à essayer :'),

  howToStart: text(
    `Nothing is set up yet. To start:
  comptoir demo                  look around a sample company
  comptoir init                  set up your own
  comptoir login USER --url URL  connect to your team’s server
  comptoir --help                see every command`,
    `Rien n’est encore configuré. Pour commencer :
  comptoir demo                  découvrir une société d’exemple
  comptoir init                  créer la vôtre
  comptoir login USER --url URL  rejoindre le serveur de votre équipe
  comptoir --help                voir toutes les commandes`,
  ),
  needsTerminal: text(
    'The console needs a terminal. In a script, use commands such as “comptoir invoice list”.',
    'La console a besoin d’un terminal. Dans un script, utilisez des commandes comme « comptoir invoice list ».',
  ),

  urlHelp: text('A server for this profile to use from now on', 'Un serveur que ce profil utilisera désormais'),
  signedIn: phrase('Signed in to {company} as {username}.', 'Connecté à {company} en tant que {username}.'),
  signedOut: text('Signed out.', 'Vous êtes déconnecté.'),
  tokenStays: text(
    'COMPTOIR_TOKEN is still set. If it holds an API token, end that with “comptoir token revoke”.',
    'COMPTOIR_TOKEN est toujours défini. S’il contient un jeton d’API, révoquez-le avec « comptoir token revoke ».',
  ),
  wasSignedOut: text('Nobody was signed in.', 'Personne n’était connecté.'),
  tokenOverrides: text(
    'COMPTOIR_TOKEN is set, and commands will use it in place of this sign-in.',
    'COMPTOIR_TOKEN est défini : les commandes l’utiliseront à la place de cette connexion.',
  ),
  role: text('Role', 'Rôle'),
  profile: text('Profile', 'Profil'),
  books: text('Books', 'Données'),

  tokens: text('API tokens', 'Jetons d’API'),
  createToken: text('Create a token, and print it once', 'Créer un jeton, et l’afficher une seule fois'),
  listTokens: text('List your tokens', 'Lister vos jetons'),
  revokeToken: text('Revoke tokens, by name or id', 'Révoquer des jetons, par nom ou id'),
  tokenCreated: text(
    'It will not be shown again. Give it to scripts as COMPTOIR_TOKEN.',
    'Il ne sera plus affiché. Transmettez-le à vos scripts dans COMPTOIR_TOKEN.',
  ),
  tokenRevoked: phrase('Token {id} is revoked.', 'Le jeton {id} est révoqué.'),
};
