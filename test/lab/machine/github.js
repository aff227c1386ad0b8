// Hosts the fake API: one server for each runner, so that jobs with different scenarios can run at once.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createFakeGitHub } from '../fake-github.js';

const handlers = new Map();
const requests = [];

export function setGitHub(port, state) {
  for (const each of port ? [port] : handlers.keys()) handlers.set(each, createFakeGitHub(state));
}

export async function serveGitHub(port) {
  // Until a job sets its state, it has only /meta.
  setGitHub(port, { faults: [{ match: '/repos/', fault: 503 }] });
  const server = createServer((request, response) => {
    const { method, url, headers } = request;
    requests.push({ method, url, authorization: headers.authorization });
    handlers.get(port)(request, response);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
}

export const gitHubRequests = () => requests;
export const clearGitHubRequests = () => void requests.splice(0);
