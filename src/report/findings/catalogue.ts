// Every finding's id, as a type.
export type Areas = typeof import('./actions.js') &
  typeof import('./cache.js') &
  typeof import('./egress.js') &
  typeof import('./guard.js') &
  typeof import('./host.js') &
  typeof import('./lint.js') &
  typeof import('./lock.js') &
  typeof import('./policy.js') &
  typeof import('./posture.js') &
  typeof import('./runner.js') &
  typeof import('./sandbox.js') &
  typeof import('./throwaway.js') &
  typeof import('./trust.js') &
  typeof import('./verify.js') &
  typeof import('./wipe.js');

type IdsOf<Export> = Export extends { types: infer Types } ? keyof Types : never;

declare module '../../protocol/errors.js' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface Catalogue extends Record<IdsOf<Areas[keyof Areas]>, true> {}
}
