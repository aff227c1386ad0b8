// Which ports the relay carries, and which the kernel opens by address.
import type { Endpoint } from './endpoint.js';

/** Ports on which the relay reads the name, so that an allowed address opens no other site. */
export const TLS_PORT = 443;

export const HTTP_PORT = 80;

/** Whether a name entry opens something that the relay does not carry, and so needs an address set. */
export function needsAddressSet({ kind, protocol, ports: [from, to] }: Endpoint): boolean {
  const relayed = protocol === 'tcp' && from === to && (from === TLS_PORT || from === HTTP_PORT);
  return kind === 'name' && !relayed;
}

export function addressSetOf({ protocol, ports }: Endpoint): string {
  return `${protocol}_${ports[0]}_${ports[1]}`;
}
