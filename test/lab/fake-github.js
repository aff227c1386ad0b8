// The part of GitHub's REST API that jobguard reads. `state` is plain JSON; scenario() in events.js makes one.
//
//   token        the only token accepted; any, if left out
//   permissions  the token's scopes, such as ['contents']; all, if left out
//   repository   { id, full_name, visibility, default_branch }
//   users        [{ login, id, type, role }]
//   jobs         [{ id, run_id, status, labels, runner_name, runner_group_name }]
//   jobsLag      how many requests for jobs are answered before any job is listed
//   pulls        [{ number, user, head: { sha, ref, repo }, reviews: [{ user, state, commit_id }], comments: [{ user, body }] }]
//   branches     { name: [tip, ...ancestors] }
//   activity     [{ ref, actor, activity_type }], newest first
//   properties   { name: value }
//   files        { 'owner/repo/path' (default branch) or 'owner/repo/path@ref': text or { base64 } }
//   domains      /meta's `domains`; GitHub's own storage accounts, if left out
//   faults       [{ match: part of the URL, fault: a status, 'hang' or 'cut', times }]
import * as objects from './github-objects.js';

const BASE_ROLES = { admin: 'admin', maintain: 'write', write: 'write', triage: 'read', read: 'read' };

function permission(state, { username }) {
  const found = state.users?.find(({ login }) => login.toLowerCase() === username.toLowerCase());
  if (!found) return undefined;
  const role = found.role ?? (state.repository.visibility === 'public' && found.type !== 'Bot' ? 'read' : '');
  const user = { ...objects.user(found), role_name: role };
  return { permission: BASE_ROLES[role] ?? 'none', role_name: role, user };
}

const listedJobs = (state, request) => (request.jobsAsked() > (state.jobsLag ?? 0) ? (state.jobs ?? []) : []);
const pullOf = (state, number) => state.pulls?.find((pull) => pull.number === Number(number));

function compare(state, { basehead }) {
  const [base, head] = basehead.split('...');
  const history = Object.values(state.branches ?? {}).find(([tip]) => tip === base);
  if (!history) return undefined;
  return objects.comparison(
    base,
    base === head ? 'identical' : history.includes(head) ? 'behind' : 'diverged',
  );
}

function contents(state, { owner, repo, path }, { query }) {
  const name = `${owner}/${repo}/${path}`;
  const found = state.files?.[query.has('ref') ? `${name}@${query.get('ref')}` : name];
  if (found !== undefined) {
    return objects.file(
      path,
      typeof found === 'string' ? Buffer.from(found) : Buffer.from(found.base64, 'base64'),
    );
  }
  const inside = Object.keys(state.files ?? {}).filter((key) => key.startsWith(`${name}/`));
  return inside.length ? inside.map((key) => objects.file(key, Buffer.alloc(0))) : undefined;
}

/** Paths as the OpenAPI description writes them, after /repos/{owner}/{repo}: [scopes, reply or undefined]. */
const ROUTES = {
  '': [[], (state) => ({ ...objects.repository(state.repository), network_count: 0, subscribers_count: 0 })],
  '/collaborators/{username}/permission': [[], permission],
  '/properties/values': [
    [],
    (state) =>
      Object.entries(state.properties ?? {}).map(([property_name, value]) => ({ property_name, value })),
  ],
  '/activity': [
    ['contents'],
    (state, _, { query, page }) =>
      page(
        (state.activity ?? []).map(objects.activity).filter(({ ref }) => ref === (query.get('ref') ?? ref)),
        'after',
      ),
  ],
  '/contents/{path}': [['contents'], contents],
  '/compare/{basehead}': [['contents'], compare],
  '/commits/{commit_sha}/branches-where-head': [
    ['contents'],
    (state, { commit_sha }) =>
      Object.entries(state.branches ?? {})
        .filter(([, [tip]]) => tip === commit_sha)
        .map(([name]) => objects.branch(name, commit_sha)),
  ],
  '/git/matching-refs/{ref}': [
    ['contents'],
    (state, { ref }) =>
      Object.entries(state.branches ?? {})
        .filter(([name]) => `heads/${name}`.startsWith(ref))
        .map(([name, [tip]]) => objects.ref(`refs/heads/${name}`, tip)),
  ],
  '/pulls': [
    ['pull-requests'],
    (state, _, { query, page }) =>
      page(
        (state.pulls ?? [])
          .map((pull) => objects.pull(state.repository, pull))
          .filter(({ head }) => head.label === (query.get('head') ?? head.label)),
      ),
  ],
  '/pulls/{pull_number}': [
    ['pull-requests', 'contents'],
    (state, { pull_number }) =>
      pullOf(state, pull_number) && objects.pull(state.repository, pullOf(state, pull_number)),
  ],
  '/pulls/{pull_number}/reviews': [
    ['pull-requests'],
    (state, { pull_number }, { page }) =>
      pullOf(state, pull_number) && page((pullOf(state, pull_number).reviews ?? []).map(objects.review)),
  ],
  '/issues/{issue_number}/comments': [
    ['issues', 'pull-requests'],
    (state, { issue_number }, { page }) =>
      pullOf(state, issue_number) && page((pullOf(state, issue_number).comments ?? []).map(objects.comment)),
  ],
  '/actions/jobs/{job_id}': [
    ['actions'],
    (state, { job_id }, request) =>
      listedJobs(state, request)
        .map(objects.job)
        .find(({ id }) => id === Number(job_id)),
  ],
  '/actions/runs/{run_id}/attempts/{attempt_number}/jobs': [
    ['actions'],
    (state, { run_id }, request) => {
      const jobs = listedJobs(state, request)
        .map(objects.job)
        .filter((job) => job.run_id === Number(run_id));
      return { total_count: jobs.length, jobs: request.page(jobs) };
    },
  ],
};

export const ROUTE_PATHS = Object.keys(ROUTES).map((path) => `/repos/{owner}/{repo}${path}`);

const accounts = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, n) => `productionresultssa${first + n}.blob.core.windows.net`);
const DOMAINS = {
  actions: ['*.actions.githubusercontent.com', '*.blob.core.windows.net'],
  actions_inbound: {
    full_domains: ['github.com', ...accounts(0, 19), ...accounts(30, 49), ...accounts(100, 199)],
    wildcard_domains: ['*.githubusercontent.com', '*.core.windows.net'],
  },
};
export const metaOf = ({ domains = DOMAINS }) => ({ verifiable_password_authentication: false, domains });

function findRoute(pathname) {
  for (const [index, [scopes, answer]] of Object.values(ROUTES).entries()) {
    const pattern = ROUTE_PATHS[index]
      .replace(/\{(path|ref)\}/, '(?<$1>.+)')
      .replace(/\{(\w+)\}/g, '(?<$1>[^/]+)');
    const groups = new RegExp(`^(?:/api/v3)?${pattern}$`).exec(pathname)?.groups;
    if (!groups) continue;
    const params = Object.fromEntries(
      Object.entries(groups).map(([key, text]) => [key, decodeURIComponent(text)]),
    );
    return { path: ROUTE_PATHS[index], scopes, answer, params };
  }
  return undefined;
}

const MESSAGES = {
  401: 'Bad credentials',
  403: 'Resource not accessible by integration',
  404: 'Not Found',
  429: 'You have exceeded a secondary rate limit.',
};

/** Returns a node:http handler. Its `calls` lists `{ url, path, status, body }` for every request. */
export function createFakeGitHub(state) {
  const faults = structuredClone(state.faults ?? []);
  let jobsAsked = 0;

  function answer(request, url, route, headers) {
    const token = request.headers.authorization?.replace(/^(token|bearer) /i, '');
    if (/^(\/api\/v3)?\/meta$/.test(url.pathname) && (!token || token === (state.token ?? token)))
      return metaOf(state);
    if (!token || token !== (state.token ?? token)) return 401;
    if (!route || request.method !== 'GET') return 404;
    const { owner, repo } = route.params;
    const own = `${owner}/${repo}`.toLowerCase() === state.repository.full_name.toLowerCase();
    if (!own && !route.path.includes('/contents/')) return 404;
    const granted = route.scopes.some((scope) => state.permissions?.includes(scope) ?? true);
    if (route.scopes.length && !granted) return 403;

    const page = (items, by = 'page') => {
      const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100);
      const number = Number(url.searchParams.get(by) ?? 1);
      const next = new URL(url);
      next.searchParams.set(by, number + 1);
      if (items.length > number * size) headers.link = `<${next}>; rel="next"`;
      return items.slice((number - 1) * size, number * size);
    };
    return (
      route.answer(state, route.params, { query: url.searchParams, page, jobsAsked: () => ++jobsAsked }) ??
      404
    );
  }

  function handler(request, response) {
    const url = new URL(
      request.url,
      `${request.socket.encrypted ? 'https' : 'http'}://${request.headers.host}`,
    );
    const route = findRoute(url.pathname);
    const headers = { 'content-type': 'application/json; charset=utf-8' };
    const planned = faults.find(({ match, times }) => times !== 0 && request.url.includes(match));
    if (planned?.times) planned.times--;
    const fault = planned?.fault;

    const reply = typeof fault === 'number' ? fault : answer(request, url, route, headers);
    const status = typeof reply === 'number' ? reply : 200;
    const body =
      status === 200 ? reply : { message: MESSAGES[status] ?? 'Server Error', status: `${status}` };
    handler.calls.push({ url: request.url, path: route?.path, status, body });
    if (fault === 'hang') return;

    if (status === 429) headers['retry-after'] = '1';
    const text = Buffer.from(JSON.stringify(body));
    response.writeHead(status, { ...headers, 'content-length': text.length, ...planned?.headers });
    if (fault === 'cut') response.write(text.subarray(0, text.length >> 1), () => response.destroy());
    else response.end(text);
  }
  handler.calls = [];
  return handler;
}
