// What keeps a job from growing the relay without limit.
import type { Socket } from 'node:net';

/** Undefined if it takes longer. The work goes on. */
export function waitFor<T>(work: Promise<T>, mostMs: number): Promise<T | undefined> {
  let timer: NodeJS.Timeout;
  const late = new Promise<undefined>((resolve) => (timer = setTimeout(resolve, mostMs, undefined)));
  return Promise.race([work, late]).finally(() => {
    clearTimeout(timer);
  });
}

/** When it is full, the owner with the most entries loses its oldest, so a flood from one costs the others nothing. */
export class RecentMap<Key, Value> {
  private readonly held = new Map<Key, { value: Value; owner: string }>();
  private readonly owned = new Map<string, Set<Key>>();

  constructor(private readonly limit: number) {}

  get(key: Key): Value | undefined {
    return this.held.get(key)?.value;
  }

  entries(): [Key, Value][] {
    return [...this.held].map(([key, { value }]) => [key, value]);
  }

  /** Gives the value that had to make room. */
  set(key: Key, value: Value, owner = ''): Value | undefined {
    this.delete(key);
    const evicted = this.held.size >= this.limit ? this.evict() : undefined;
    this.held.set(key, { value, owner });
    this.owned.set(owner, (this.owned.get(owner) ?? new Set<Key>()).add(key));
    return evicted;
  }

  /** Gives the value that it had. */
  delete(key: Key): Value | undefined {
    const { value, owner = '' } = this.held.get(key) ?? {};
    const keys = this.owned.get(owner);
    this.held.delete(key);
    if (keys?.delete(key) && keys.size === 0) this.owned.delete(owner);
    return value;
  }

  clear(): void {
    this.held.clear();
    this.owned.clear();
  }

  private evict(): Value | undefined {
    let most = new Set<Key>();
    for (const keys of this.owned.values()) if (keys.size > most.size) most = keys;
    return this.delete(most.values().next().value as Key);
  }
}

const MOST_CLIENTS = 2048;
const MOST_BYTES = 8 << 20;
const BYTES_PER_CHUNK = 200;

/**
 * Connections that have not yet said where they are going. When the room is full the one that has
 * waited longest is dropped, so clients that stall cannot keep honest ones out.
 */
export class WaitingRoom {
  private readonly held = new Map<Socket, number>();
  private bytes = 0;

  enter(socket: Socket): void {
    socket.once('close', this.leave.bind(this, socket));
    this.held.set(socket, 0);
    this.hold(socket, 0);
  }

  hold(socket: Socket, length: number): void {
    const held = this.held.get(socket);
    if (held === undefined) return;
    this.held.set(socket, held + length + BYTES_PER_CHUNK);
    this.bytes += length + BYTES_PER_CHUNK;
    for (const oldest of this.held.keys()) {
      if (this.held.size <= MOST_CLIENTS && this.bytes <= MOST_BYTES) return;
      this.leave(oldest.destroy());
    }
  }

  leave(socket: Socket): void {
    this.bytes -= this.held.get(socket) ?? 0;
    this.held.delete(socket);
  }
}
