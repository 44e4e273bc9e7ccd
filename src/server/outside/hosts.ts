import { BlockList, isIP } from 'node:net';

const privateRanges = [
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.0.0.0/24',
  '192.168.0.0/16',
  '198.18.0.0/15',
  '224.0.0.0/3',
  '::/96',
  '64:ff9b:1::/48',
  'fc00::/7',
  'fe80::/9',
  'ff00::/8',
];

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIP(address) === 4 ? 'ipv4' : 'ipv6';
}

export function isThisMachine(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|::1)$/.test(host);
}

/** This machine or its network, as far as the name alone tells. */
export function isPrivateHost(host: string): boolean {
  if (!isIP(host)) return /(^|\.)localhost\.?$/.test(host);
  const ranges = new BlockList();
  for (const [first = '', bits] of privateRanges.map((range) => range.split('/')))
    ranges.addSubnet(first, Number(bits), familyOf(first));
  return ranges.check(host, familyOf(host));
}

export function hostOf(url: string): string {
  return new URL(url).hostname.replace(/^\[|\]$/g, '');
}

/** Secrets go to it, so it is encrypted unless it crosses no network. It is shown, so it holds none itself. */
export function isTokenUrl(url: string): boolean {
  if (!/^https?:\/\/[!-~]+$/.test(url) || !URL.canParse(url)) return false;
  const { protocol, username, password, hash } = new URL(url);
  return !username && !password && !hash && (protocol === 'https:' || isThisMachine(hostOf(url)));
}
