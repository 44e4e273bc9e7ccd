/** The addresses of a list as it is typed or stored, each once. */
export function addressesIn(list: string): string[] {
  const addresses = list.split(/[\s,;]+/).filter(Boolean);
  const keys = addresses.map((address) => address.toLowerCase());
  return addresses.filter((address, index) => keys.indexOf(address.toLowerCase()) === index);
}

export function spellAddresses(addresses: readonly string[]): string {
  return addresses.join(', ');
}
