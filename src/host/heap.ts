import { setFlagsFromString } from 'node:v8';

/**
 * Keeps a long-lived process's memory flat. Call it once Node's own modules are loaded: any V8 flag, on the command
 * line too, voids their code cache, and compiling them takes as long as Node's start.
 */
export function keepHeapSmall(...more: string[]): void {
  const flags = ['--semi-space-growth-factor=1', '--heap-growing-percent=30', '--optimize-for-size'];
  for (const flag of [...flags, ...more]) setFlagsFromString(flag);
}
