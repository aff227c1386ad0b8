export function yaml(): typeof import('yaml');
export function tldts(): typeof import('tldts');
