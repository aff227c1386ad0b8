// git's own smart HTTP server, over the repositories in /srv/git.
import { execFile, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { TOKEN } from '../events.js';

const ROOT = '/srv/git';
const HISTORY = `commit refs/heads/main
committer lab <lab@example.com> 1700000000 +0000
data 5
Start
M 644 inline README.md
data 15
hello from git
`;

export async function createRepository() {
  const git = (...args) => promisify(execFile)('git', args);
  await git('init', '--bare', '--template=', '--initial-branch=main', `${ROOT}/example.git`);
  const importing = git('-C', `${ROOT}/example.git`, 'fast-import');
  importing.child.stdin.end(HISTORY);
  await importing;
}

/** A repository with a file named `private` takes only the job's token. */
function isRefused({ headers }, { pathname }) {
  const isPrivate = existsSync(`${ROOT}${pathname.replace(/(?<=\.git\/).*/, 'private')}`);
  return isPrivate && headers.authorization?.split(' ')[1] !== btoa(`x-access-token:${TOKEN}`);
}

export async function serveGit(request, response, url) {
  if (isRefused(request, url)) return response.writeHead(401, { 'www-authenticate': 'Basic' }).end();
  const backend = spawn('git', ['http-backend'], {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: ROOT,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: request.headers['git-protocol'],
      REMOTE_USER: 'lab',
      REQUEST_METHOD: request.method,
      PATH_INFO: url.pathname,
      QUERY_STRING: url.search.slice(1),
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
    },
  });
  request.pipe(backend.stdin).on('error', () => {});
  const output = await buffer(backend.stdout);
  const split = output.indexOf('\r\n\r\n');
  if (split < 0) return response.writeHead(500).end();
  const lines = output.subarray(0, split).toString().split('\r\n');
  const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')));
  response.writeHead(parseInt(Status), headers).end(output.subarray(split + 4));
}
