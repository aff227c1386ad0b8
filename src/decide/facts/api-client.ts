import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../protocol/errors.js';
import { FindingError } from '../../protocol/finding.js';
import { trustFinding } from '../../report/findings/trust.js';
import { idAt, listAt, textAt } from './fields.js';

export interface Call {
  /** Already encoded. */
  path: string;
  query?: Record<string, string | number | undefined>;
  /** Completes "Could not read …". */
  what: string;
  /** The `permissions:` key that the call needs, if any. */
  scope?: 'actions' | 'contents' | 'pull-requests';
}

interface Failure {
  id?: 'api-forbidden' | 'api-no-token';
  fix?: string;
  notFound?: true;
  /** The least wait before another try, or undefined if there is no point in one. */
  retryAfterMs?: number;
}

export class ApiError extends FindingError {
  constructor(
    call: Call,
    cause: string,
    readonly failure: Failure = {},
  ) {
    const { id = 'api-unavailable', fix } = failure;
    super([trustFinding(id, `Could not read ${call.what}: ${cause}.`, fix ? { fix } : {})]);
  }
}

/** A rate limit comes as 429 or as 403, and the latter must not be mistaken for a missing permission. */
function rateLimitWait(error: unknown, status: number): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  const header = (name: string): string | undefined => textAt(error, `response.headers.${name}`);
  const after = Number(header('retry-after'));
  if (after >= 0) return after * 1000;
  if (header('x-ratelimit-remaining') === '0') {
    const reset = Number(header('x-ratelimit-reset'));
    if (reset > 0) return Math.max(0, reset * 1000 - Date.now());
  }
  // GitHub asks for a minute's wait when it names no time.
  return status === 429 || /rate limit/i.test(messageOf(error)) ? 60_000 : undefined;
}

function accessFix({ scope }: Call, status: number, hook: boolean): string {
  if (status === 401)
    return `Replace ${hook ? 'the host token' : 'the `token` input'}: it is wrong or has expired.`;
  if (hook) return `Give the host token read access to "${scope ?? 'metadata'}" on this repository.`;
  return scope
    ? `Add \`${scope}: read\` to the job's \`permissions:\`, and to its caller's if this is a reusable workflow.`
    : 'No `permissions:` line governs this call. Check that the `token` input can read this repository, and that no IP allow list shuts the runner out.';
}

function failureOf(error: unknown, call: Call, { token, hook }: ApiOptions): ApiError {
  // An HTTP library can quote the header that it rejects.
  const redacted = (text: string): string => text.replaceAll(token, '***').slice(0, 200);
  const status = idAt(error, 'response.status');
  if (status === undefined) return new ApiError(call, redacted(messageOf(error)), { retryAfterMs: 0 });

  const said = textAt(error, 'response.data.message');
  const answer = `GitHub answered ${status}${said ? ` (${redacted(said)})` : ''}`;
  const wait = rateLimitWait(error, status);
  if (wait !== undefined) {
    const fix = `Re-run the job in ${Math.max(1, Math.ceil(wait / 60_000))} min, when the limit has been lifted.`;
    return new ApiError(call, `the token is rate-limited. ${answer}`, { fix, retryAfterMs: wait });
  }
  const fix = accessFix(call, status, hook);
  if (status === 401 || status === 403) return new ApiError(call, answer, { id: 'api-forbidden', fix });
  if (status !== 404) return new ApiError(call, answer, status >= 500 ? { retryAfterMs: 0 } : {});
  const hidden = `GitHub also answers 404 for what a token may not see. ${fix}`;
  return new ApiError(call, answer, { fix: hidden, notFound: true });
}

function noToken(call: Call, hook: boolean): ApiError {
  if (!hook) return new ApiError(call, 'the token is empty', { id: 'api-no-token' });
  const fix = `An admin of this runner gives it a host token (\`jobguard install --token-file FILE\`) with read access to "${call.scope ?? 'metadata'}" on this repository.`;
  return new ApiError(call, "the runner's hook has no GITHUB_TOKEN", { id: 'api-no-token', fix });
}

export const DEADLINE_MS = 20_000;
const TRIES = 4;
const MAX_PAGES = 30;

interface ApiOptions {
  url: string;
  token: string;
  /** Whether the token is a host's, which changes how a refusal is fixed. */
  hook: boolean;
  deadlineMs: number;
}

interface Reply {
  data: unknown;
  /** The URL of the next page. */
  next: string | undefined;
}

/** Reads from GitHub's REST API. All calls share one deadline, which starts when the client is made. */
export class ApiClient {
  private readonly closed = new AbortController();
  private readonly ends: number;
  private readonly replies = new Map<string, Promise<Reply>>();
  private octokit: ReturnType<typeof connect> | undefined;

  constructor(private readonly options: ApiOptions) {
    this.ends = performance.now() + options.deadlineMs;
  }

  /** Asks once, however often it is called. */
  async get(call: Call): Promise<unknown> {
    return (await this.once(call)).data;
  }

  /** Asks anew, for an answer that may have changed. */
  async refresh(call: Call): Promise<unknown> {
    return (await this.request(call)).data;
  }

  /** Every page or none: the page that is missing could hold the review that withdraws an approval. */
  async list(call: Call, key?: string): Promise<unknown[]> {
    const items: unknown[] = [];
    for (let page = 1; page <= MAX_PAGES; page++) {
      const { data, next } = await this.request({ ...call, query: { ...call.query, per_page: 100, page } });
      const found = key ? listAt(data, key) : data;
      if (!Array.isArray(found)) throw new ApiError(call, 'the reply is not a list');
      items.push(...(found as unknown[]));
      if (next === undefined) return items;
    }
    throw new ApiError(call, `the list is longer than ${MAX_PAGES} pages`);
  }

  /** Searches a list that is paged by cursor. Only the cursor is taken from the link, so the token stays on this server. */
  async some(call: Call, test: (item: unknown) => boolean): Promise<boolean> {
    let after: string | undefined;
    for (let page = 1; page <= MAX_PAGES; page++) {
      const { data, next } = await this.once({ ...call, query: { ...call.query, per_page: 100, after } });
      if (!Array.isArray(data)) throw new ApiError(call, 'the reply is not a list');
      if (data.some(test)) return true;
      if (next === undefined) return false;
      after = new URLSearchParams(next.split('?')[1]).get('after') ?? undefined;
      if (!after) throw new ApiError(call, 'the link to the next page has no cursor');
    }
    throw new ApiError(call, `the list is longer than ${MAX_PAGES} pages`);
  }

  /** Waits before another try, from 250 ms and doubling. False if the wait would use up the deadline. */
  async backOff(tries: number, atLeastMs = 0): Promise<boolean> {
    const wait = Math.max(atLeastMs, (this.options.deadlineMs / 160) * 2 ** tries);
    if (wait >= this.timeLeft()) return false;
    return sleep(wait, true, { signal: this.closed.signal }).catch(() => false);
  }

  /** Drops the calls that the decision turned out not to need. */
  close(): void {
    this.closed.abort();
  }

  private once(call: Call): Promise<Reply> {
    const key = JSON.stringify([call.path, call.query]);
    const reply = this.replies.get(key) ?? this.request(call);
    this.replies.set(key, reply);
    return reply;
  }

  private timeLeft(): number {
    return Math.floor(this.ends - performance.now());
  }

  private async request(call: Call): Promise<Reply> {
    if (!this.options.token) throw noToken(call, this.options.hook);
    for (let tries = 1; ; tries++) {
      const outcome = await this.tryOnce(call);
      if (!(outcome instanceof ApiError)) return outcome;
      const wait = outcome.failure.retryAfterMs;
      if (wait === undefined || tries === TRIES || !(await this.backOff(tries, wait))) throw outcome;
    }
  }

  private async tryOnce(call: Call): Promise<Reply | ApiError> {
    const { deadlineMs } = this.options;
    const late = new ApiError(call, `no answer within ${deadlineMs / 1000} s`, { retryAfterMs: 0 });
    // One stalled connection must leave time for another.
    const limit = Math.min(this.timeLeft(), Math.ceil(deadlineMs / 2));
    if (limit <= 0) return late;
    const timeout = AbortSignal.timeout(limit);
    try {
      const octokit = await (this.octokit ??= connect(this.options, this.closed.signal));
      const signal = AbortSignal.any([timeout, this.closed.signal]);
      const reply = await octokit.request(`GET ${call.path}`, { ...call.query, request: { signal } });
      const data: unknown = reply.data;
      const next = /<([^>]*)>;\s*rel="next"/.exec(reply.headers.link ?? '')?.[1];
      if (typeof data === 'object' && data !== null) return { data, next };
      return new ApiError(call, 'the reply was cut off or is not JSON', { retryAfterMs: 0 });
    } catch (error) {
      return timeout.aborted ? late : failureOf(error, call, this.options);
    }
  }
}

async function connect({ url, token }: ApiOptions, closed: AbortSignal) {
  // Most jobs need no call, and are spared the libraries' start-up. `eager` keeps ncc from making chunks.
  const { getOctokit } = await import(/* webpackMode: "eager" */ '@actions/github');
  const { Transport } = await import(/* webpackMode: "eager" */ './api-transport.js');
  const transport = new Transport();
  closed.addEventListener('abort', () => {
    transport.close();
  });
  return getOctokit(token, { baseUrl: url, userAgent: 'jobguard', request: { fetch: transport.fetch } });
}

/** Encodes values into a path. Slashes stay, and a dot segment cannot climb to another endpoint. */
export function apiPath(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  const segment = (text: string): string => encodeURIComponent(/^\.\.?$/.test(text) ? `${text} ` : text);
  return String.raw(parts, ...values.map((value) => String(value).split('/').map(segment).join('/')));
}
