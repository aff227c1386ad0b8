// Ports 443 and 80 also carry protocols in which the server speaks first, such as SSH. Their clients send no name.
import type { Socket } from 'node:net';
import { UNRESOLVED } from '../protocol/calls.js';
import type { AddressBook } from './address-book.js';
import { originOf, type Gate, type Ruling } from './gate.js';

export const SILENCE_MS = 500;

/** Web servers stay silent or send an error. One that greets has no other sites for the client to ask for. */
export function isGreeting(bytes: Buffer): boolean {
  return /^(?!HTTP\/|<)[ -~]{3}/.test(bytes.toString('latin1', 0, 5));
}

/** The listed name that led the client to the address that it dialled. */
export function dialledName(gate: Gate, book: AddressBook, client: Socket, port: number): string | undefined {
  return book.namesOf(originOf(client)).find((name) => gate.lists(name, port));
}

/** Rules on a call to a name, and reports a listed one that the relay could not resolve. */
export async function admitNamed(gate: Gate, client: Socket, host: string, port: number): Promise<Ruling> {
  const ruling = await gate.admit(client, host, port);
  if (ruling.allowed && ruling.addresses.length === 0)
    gate.recorder.count({ host, protocol: 'dns', port: 0, outcome: 'allowed', reason: UNRESOLVED });
  return ruling;
}

/** Where a silent client may be waiting for a greeting. Nothing is counted yet: most such clients are just slow. */
export async function greeterOf(
  gate: Gate,
  book: AddressBook,
  client: Socket,
  port: number,
): Promise<{ name: string; addresses: string[] } | undefined> {
  const name = dialledName(gate, book, client, port);
  if (!name) return undefined;
  const { allowlist, resolver } = gate;
  const entries = allowlist.entriesForTcp(name, port);
  const resolved = await resolver.addressesOf(name);
  return {
    name,
    addresses: resolved.filter((address) => entries.some((entry) => allowlist.mayResolve(entry, address))),
  };
}
