import manifest from '../package.json' with { type: 'json' };

export const version: string = manifest.version;

/** Replaced by the build with a digest of the endpoint table, so that an upgrade is noticed without loading it. */
declare const COMPTOIR_API_DIGEST: string | undefined;

export const apiDigest: string = typeof COMPTOIR_API_DIGEST === 'string' ? COMPTOIR_API_DIGEST : 'unbuilt';
