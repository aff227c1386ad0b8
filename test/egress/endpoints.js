import { parseEndpoint } from '../../src/policy/endpoint-grammar.js';

export const endpoints = (text) => text.split(' ').flatMap((word) => parseEndpoint(word));
