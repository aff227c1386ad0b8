import { endpointList, expandGroups } from '../../src/policy/endpoint-list.js';
import { inputNotes } from '../../src/policy/notes.js';

/** Reads an `allowed-endpoints` input without a policy. With any error, no endpoint is returned. */
export function parseEndpoints(text) {
  const { notify, findings } = inputNotes('allowed-endpoints');
  const endpoints = expandGroups(endpointList.read({ kind: 'text', text }, notify) ?? [], {}, notify);
  const found = findings();
  return { endpoints: found.some(({ severity }) => severity === 'error') ? [] : endpoints, findings: found };
}
