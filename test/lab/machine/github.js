// Hosts the fake API: one server for each runner, so that jobs with different scenarios can run at once.
import { once } from 'node:events';
import { createServer } from 'node:http';

const handlers = new Map();
const listening = new Set();
const requests = [];

export async function setGitHub(port, state) {
  const { createFakeGitHub } = await import('../fake-github.js');
  for (const each of port ? [port] : listening) handlers.set(each, createFakeGitHub(state));
}

export async function serveGitHub(port) {
  listening.add(port);
  const server = createServer((request, response) => {
    const { method, url, headers } = request;
    requests.push({ method, url, authorization: headers.authorization });
    if (handlers.has(port)) handlers.get(port)(request, response);
    else response.writeHead(503).end('The fake API has no state yet');
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
}

export const gitHubRequests = () => requests;
export const clearGitHubRequests = () => void requests.splice(0);
