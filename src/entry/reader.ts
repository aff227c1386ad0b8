import { serveParent } from '../host/parent.js';
import type { ReaderCalls } from '../protocol/installed.js';
import { unlogged } from '../reader/unlogged.js';

serveParent<ReaderCalls>('reader', { unlogged });
