import { piecesOf, quoteReply } from '../../../domain/mail/server-reply.ts';
import { deliveryText } from '../../../i18n/mail/delivery.ts';
import type { Text } from '../../../i18n/text.ts';
import { Failed, type Failure } from '../../outside/failure.ts';
import type { SmtpServer } from './mail-url.ts';

/** `message` starts when the server asks for it, and `confirmation` once it has all of it. */
export type Stage = 'connection' | 'greeting' | 'sign-in' | 'envelope' | 'message' | 'confirmation';

export interface Progress {
  stage: Stage;
  /** The password or the token, in each form in which it is sent. */
  readonly secrets: string[];
}

interface SmtpError {
  readonly code?: string;
  readonly message?: string;
  readonly response?: string;
}

type Wording = (values: { server: string; response: string }) => Text;

export function nameOf({ host, port }: SmtpServer): string {
  return `${host}:${port}`;
}

/** The codes of RFC 4954 §6, and the one with which Microsoft 365 refuses every password. */
function signInRefusal({ oauth }: SmtpServer, stage: Stage, reply: string): Wording | undefined {
  if (/^5\d\d[ -]5\.7\.30\b/.test(reply)) return deliveryText.noPasswords;
  if (/^53[08]/.test(reply)) return deliveryText.signInFirst;
  if (stage !== 'sign-in') return undefined;
  if (reply.startsWith('535')) return oauth ? deliveryText.badToken : deliveryText.badSignIn;
  return reply.startsWith('4') ? deliveryText.signInLater : deliveryText.signInRefused;
}

function refusal(smtp: SmtpServer, { stage, secrets }: Progress, code: string, reply: string): Failure {
  // Later replies echo addresses that a user types, who could learn a secret piece by piece from what is blanked.
  const hidden = stage === 'sign-in' ? secrets.flatMap(piecesOf) : secrets;
  const values = { server: nameOf(smtp), response: quoteReply(reply, hidden) };
  const wording = code === 'ETLS' ? deliveryText.noEncryption : signInRefusal(smtp, stage, reply);
  if (wording) return { scope: 'outlet', reason: wording(values) };
  const isAboutMail = code === 'EENVELOPE' || code === 'EMESSAGE';
  const scope = !isAboutMail || reply.startsWith('421') ? 'outlet' : reply.startsWith('5') ? 'final' : 'piece';
  return { scope, reason: deliveryText.rejected(values) };
}

function breakdown(server: string, stage: Stage, { code, message = '' }: SmtpError): Text {
  if (stage === 'greeting' && (code === 'ETLS' || /certificate|ssl/i.test(message)))
    return deliveryText.insecure({ server });
  if (code === 'ETIMEDOUT' && stage !== 'connection') return deliveryText.tooSlow({ server });
  if (code === 'EPROTOCOL' || code === 'EAUTH' || code === 'EMESSAGE' || code === 'EENVELOPE')
    return deliveryText.notSmtp({ server });
  return (stage === 'connection' || stage === 'greeting' ? deliveryText.unreachable : deliveryText.hungUp)({ server });
}

/** Only an SMTP refusal is quoted: anything else may come from a service that is no mail server. */
export function explainSmtp(smtp: SmtpServer, progress: Progress, error: unknown): Failure {
  const isUnconfirmed = progress.stage === 'confirmation';
  if (error instanceof Failed) return { ...error.failure, isUnconfirmed };
  const { code = '', response = '' } = error as SmtpError;
  if (/^[45]\d\d([ -]|$)/.test(response)) return refusal(smtp, progress, code, response);
  return { scope: 'outlet', reason: breakdown(nameOf(smtp), progress.stage, error as SmtpError), isUnconfirmed };
}
