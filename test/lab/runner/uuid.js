import { readFileSync } from 'node:fs';

/** From the kernel, since every job would wait for node:crypto to load. */
export const randomUUID = () => readFileSync('/proc/sys/kernel/random/uuid', 'utf8').trim();
