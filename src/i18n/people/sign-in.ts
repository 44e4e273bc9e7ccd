import { phrase, text } from '../text.ts';

export const signInText = {
  welcomeBack: text('Welcome Back!', 'Bienvenue !'),
  signInToContinue: text('Sign in to continue', 'Connectez-vous pour continuer'),
  signIn: text('Sign in', 'Se connecter'),
  remember: text('Remember me', 'Se souvenir de moi'),
  rememberHint: text('Keeps you signed in on this computer', 'Garde votre connexion sur cet ordinateur'),
  forgot: text('Forgot your password?', 'Mot de passe oublié ?'),
  server: text('Server', 'Serveur'),
  serverHint: text(
    'Its address, such as https://books.firm.example',
    'Son adresse, par exemple https://gestion.societe.example',
  ),
  sendAnyway: text('Send it anyway', 'L’envoyer quand même'),
  expired: text('Your sign-in has ended', 'Votre connexion a expiré'),
  expiredIntro: phrase(
    'Enter the password of {username} to carry on. Nothing that you typed is lost.',
    'Saisissez le mot de passe de {username} pour continuer. Votre saisie est conservée.',
  ),

  welcome: text('Welcome to Comptoir', 'Bienvenue dans Comptoir'),
  welcomeIntro: text(
    'Agreements, timesheets, invoices and banking for a consulting firm. How would you like to start?',
    'Contrats, comptes rendus d’activité, factures et banque d’une société de conseil. Par où commencer ?',
  ),
  trySample: text('Explore a sample company', 'Découvrir avec une société d’exemple'),
  makingSample: text('Making the sample company…', 'Création de la société d’exemple…'),
  setUp: text('Set up my company', 'Créer ma société'),
  setUpIntro: text(
    'The rest can wait: it is all in the settings.',
    'Le reste peut attendre : tout se trouve dans les réglages.',
  ),
  connect: text('Connect to my team’s server', 'Me connecter au serveur de mon équipe'),
  connectIntro: text(
    'Your administrator has its address and your username.',
    'Votre administrateur connaît son adresse et votre identifiant.',
  ),

  adminHint: text('You will sign in with it, as administrator', 'Il vous servira à vous connecter, en administrateur'),
  atIssue: text('When issued (recommended in France)', 'À l’émission (recommandé en France)'),
  atSave: text('When saved as a draft', 'Dès le brouillon'),
  conventions: text('Prefixes and dates', 'Préfixes et dates'),
  conventionsHint: text('Each can be changed later, in the settings', 'Modifiables ensuite dans les réglages'),
  frenchConventions: text('French: F2027-00001, 31/12/2027', 'Français : F2027-00001, 31/12/2027'),
  standardConventions: text('Standard: INV-00001, 31-12-2027', 'Standard : INV-00001, 31-12-2027'),
  createCompany: text('Create the company', 'Créer la société'),
  numbering: text('Number invoices', 'Numéroter les factures'),
  numberingHint: text(
    'Numbering at issue leaves no gap, as French law requires',
    'À l’émission, la série reste continue, comme l’exige la loi',
  ),
  passwordHint: text('At least 10 characters', 'Au moins 10 caractères'),
  passwordsDiffer: text('is not the same password', 'n’est pas le même mot de passe'),
  ready: phrase(
    '{company} is ready. Press m for the menu: Settings › My company takes the address and numbers that invoices print. Then add a customer.',
    '{company} est prête. Appuyez sur m pour le menu : Réglages › Ma société attend les mentions de vos factures. Créez ensuite un client.',
  ),
  repeatPassword: text('Password again', 'Confirmation'),
};
