import { containersOfJob } from '../host/containers.js';
import { serveParent } from '../host/parent.js';
import type { ReaderCalls } from '../protocol/children.js';
import { drift } from '../reader/drift.js';
import { unlogged } from '../report/tidy.js';

serveParent<ReaderCalls>('reader', { containersOfJob, drift, unlogged });
