import { platformRuleText as words } from '../../../i18n/books/platform-rules.ts';
import { english, type Text, verbatim } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import type { Connection } from './connection.ts';
import { type Exchange, stampOf } from './exchanges.ts';
import type { Flow } from './flows.ts';
import { markExchange } from './standing.ts';

type Platform = Pick<Connection, 'settings' | 'quote'>;

/** Platforms have no one code for a flow that they have already. */
export function isAboutDuplicate(reason: Text): boolean {
  return /already|duplicat|doublon|d[ée]j[àa]/i.test(english(reason));
}

function whyTurnedDown(platform: Platform, { acknowledgement: { details } }: Flow): Text {
  const said = details.map(({ reasonCode, reasonMessage, item }) =>
    platform.quote([reasonCode, reasonMessage, item].filter(Boolean).join(': ')),
  );
  return said.length > 0 ? verbatim(said.slice(0, 5).join('; ')) : words.noReason;
}

/**
 * Takes what the platform says of a flow that bears an exchange's tracking id. Should a search have lagged, there are two:
 * the one that it accepted then counts, and the refusal of its twin does not.
 */
export async function acknowledge(
  context: Context,
  platform: Platform,
  exchange: Exchange,
  flow: Flow,
): Promise<Exchange> {
  const { status } = flow.acknowledgement;
  const columns = {
    platform: platform.settings.flow_url,
    flow_id: flow.flowId,
    stated_at: stampOf(context, flow.submittedAt ?? flow.updatedAt),
  };
  const isKnown = exchange.flow_id === flow.flowId;
  const isOpen = exchange.status === 'waiting' || exchange.status === 'sent';
  if (status === 'Ok' && (isOpen || (exchange.status === 'failed' && !isKnown)))
    return markExchange(context, exchange, 'done', columns);
  if (status !== 'Error')
    return exchange.status === 'waiting' ? markExchange(context, exchange, 'sent', columns) : exchange;
  const why = whyTurnedDown(platform, flow);
  if (!(isOpen || (isKnown && exchange.status === 'done'))) return exchange;
  if (exchange.status === 'sent' && !isKnown) return exchange;
  if (isOpen && exchange.attempts > 1 && isAboutDuplicate(why))
    return markExchange(context, exchange, 'sent', { ...columns, why });
  return markExchange(context, exchange, 'failed', { ...columns, why });
}
