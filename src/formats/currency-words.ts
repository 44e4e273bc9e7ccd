/** What files call the currencies that they are likely to hold, as the alternatives of a regular expression. */
export const CURRENCY_WORDS = 'euros?|eur|usd|gbp|chf|cad|aud|jpy|sek|nok|dkk|pln|czk|mad|tnd|dzd|xof|xaf|xpf';
