// Each sandboxed step's traffic, and the flag that would allow just that.
import type { Report } from '../protocol/report.js';
import type { SandboxTraffic, Traffic } from '../protocol/traffic.js';
import { suggestEndpoints } from './suggest.js';

export function entriesFor(traffic: Traffic[]): string[] {
  const egress = { traffic, allowedEndpoints: [], unlisted: 0 };
  return suggestEndpoints([{ egress } as unknown as Report]);
}

/** `given` are entries to keep as they were typed. */
export function flagFor(traffic: Traffic[], given: string[] = []): string {
  return `--allow ${[...new Set([...given, ...entriesFor(traffic)])].join(',') || 'none'}`;
}

/** In block, a list to paste leaves out what was refused. */
export function flagOf({ policy, traffic }: SandboxTraffic): string {
  return flagFor(traffic.filter(({ outcome }) => policy === 'audit' || outcome === 'allowed'));
}
