// The types of a call between programs. protocol/channel.ts carries it.
import type { Fact } from './errors.js';

export type Argument<Call> = Call extends (argument: infer Value) => unknown ? Value : never;

export type Result<Call> = Call extends (argument: never) => infer Value ? Value : never;

export type Handlers<T> = {
  [Name in keyof T]: (argument: Argument<T[Name]>) => Result<T[Name]> | Promise<Result<T[Name]>>;
};

export type Call<T> = <Name extends keyof T & string>(
  name: Name,
  argument: Argument<T[Name]>,
) => Promise<Result<T[Name]>>;

export type Serve = (call: string, value: unknown) => unknown;

export interface Message {
  version?: number;
  id?: number;
  call?: string;
  value?: unknown;
  facts?: Fact[];
}
