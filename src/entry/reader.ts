import { containersOfJob } from '../host/containers.js';
import { serveParent } from '../host/parent.js';
import type { ReaderCalls } from '../protocol/children.js';
import { drift } from '../reader/drift.js';
import { unlogged } from '../reader/unlogged.js';

serveParent<ReaderCalls>('reader', { containersOfJob, drift, unlogged });
